id: nothing-out-of-range-can-be-chosen
title: Clone cannot copy a creature out of range
why: The range limits choices that do not target, too.
rules: [801.5a]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [4 Island], hand: [Clone]}
  bob: {battlefield: [Hill Giant]}
  carol: {battlefield: [Craw Wurm]}
  dave: {battlefield: [Grizzly Bears]}
script:
  - cast: Clone
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Hill Giant], refuse: [[Craw Wurm]]}]
expect:
  objects: {Clone: {zone: battlefield, pt: 3/3}}
