id: half-is-rounded-as-told
title: Half of an odd life total is rounded as the card says
why: >-
  Half of 15, rounded up, is 8.
rules: [107.1a]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp]
    hand: [Infernal Contract]
    life: 15
  bob: {}
script:
  - cast: Infernal Contract
  - resolve: all
expect:
  players: {alice: {life: 7, hand: 4}}
