id: later-copy-effect-drops-the-counters
title: Counters from a copy effect's exception are lost to a second copy effect
why: >-
  Glorious Anthem keeps an uncopied Clone alive. Altered Ego copies it, and then by Clone's ability the
  Giant.
rules: [707.9e]
examples: [707.9e/1]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island, Forest, Glorious Anthem, Clone, Hill Giant], hand: [Altered Ego]}
  bob: {}
script:
  - {cast: Altered Ego, x: 2}
  - {resolve: all, choices: [{may: true, times: 2}, {pick: [Clone]}, {pick: [Hill Giant]}]}
expect:
  objects: {Altered Ego: {pt: 4/4, counters: {}}}
