id: added-types-leave-changeling
title: A copy with added creature types keeps the changeling that it copies
why: It is a Goblin too, so Goblin King boosts it.
rules: [707.9d]
examples: [707.9d/2]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island, Woodland Changeling, Goblin King], hand: [Glasspool Mimic]}
  bob: {}
script:
  - cast: Glasspool Mimic
  - {resolve: all, choices: [{may: true}, {pick: [Woodland Changeling]}]}
expect:
  objects: {Glasspool Mimic: {pt: 3/3}}
