id: copy-stays-when-the-original-changes
title: A copy does not follow the original when that becomes something else
why: Cytoshape turns the Giant into Bears, and its Clone stays a Giant.
rules: [707.2b]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island, Forest, Hill Giant, Grizzly Bears], hand: [Clone, Cytoshape]}
  bob: {}
script:
  - {cast: Clone, pay: [4 Island]}
  - {resolve: all, choices: [{may: true}, {pick: [Hill Giant]}]}
  - {cast: Cytoshape, targets: [Hill Giant]}
  - {resolve: all, choices: [{pick: [Grizzly Bears]}]}
expect:
  objects: {Clone: {pt: 3/3}, Hill Giant: {pt: 2/2}}
