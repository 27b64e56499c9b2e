id: two-phyrexian-symbols-paid-differently
title: One Phyrexian symbol is paid with mana and the other with life
why: >-
  Two lands leave one symbol of Dismember, which costs 2 life.
rules: [107.4f, 118.3b]
examples: [107.4f/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp, Mountain]
    hand: [Dismember]
  bob:
    battlefield: [Hill Giant]
script:
  - cast: Dismember
    targets: [Hill Giant]
    pay: [Swamp, Mountain]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
  players: {alice: {life: 18}}
