id: extort-twice-triggers-twice
title: Two instances of extort each trigger
why: The Syndic has its own and the Pontiff's. With the Pontiff's own, that makes three.
rules: [702.101b]
editions: {from: 2026}
players:
  alice: {battlefield: [Syndic of Tithes, Pontiff of Blight, 3 Swamp], hand: [Memnite]}
  bob: {}
script:
  - cast: Memnite
    choices: [{order: [Pontiff of Blight, Syndic of Tithes, Syndic of Tithes], optional: true}]
  - {resolve: all, choices: [{may: true, times: 3}]}
expect:
  players: {alice: {life: 23}, bob: {life: 17}}
