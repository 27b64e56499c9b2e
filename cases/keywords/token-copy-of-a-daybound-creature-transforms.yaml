id: token-copy-of-a-daybound-creature-transforms
title: A token copy of a daybound creature transforms at nightfall
why: A token that copies a double-faced permanent has both faces. Bob cast nothing in his turn, so night falls.
rules: [707.8a, 702.145b]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [{card: Tavern Ruffian, as: original}, 3 Island], hand: [Cackling Counterpart]}
  bob: {}
script:
  - {cast: Cackling Counterpart, targets: [original]}
  - resolve: all
  - label: {copy: {name: Tavern Ruffian, nth: 2}}
  - advance: upkeep
expect:
  objects: {original: {pt: 6/5}, copy: {pt: 6/5}}
