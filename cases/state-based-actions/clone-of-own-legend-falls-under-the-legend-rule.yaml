id: clone-of-own-legend-falls-under-the-legend-rule
title: A Clone of its controller's legend cannot stay beside it
why: The copy has the legend's name and supertype. Its controller may keep the Clone and lose the original.
rules: [704.5j, 707.2]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Jasmine Boreal, as: original, tapped: true}, 4 Island]
    hand: [{card: Clone, as: clone}]
  bob: {}
script:
  - cast: clone
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [original], optional: true}, {keep: clone}]
expect:
  objects: {original: {zone: graveyard}, clone: {zone: battlefield, pt: 4/5}}
