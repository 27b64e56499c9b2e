id: monocolored-is-exactly-one
title: Neither a colorless nor a two-colored creature is monocolored
why: >-
  Only the Giant has exactly one color.
rules: [105.2a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Ultimate Price]
  bob:
    battlefield: [Watchwolf, Ornithopter, Hill Giant]
script:
  - cast: Ultimate Price
    targets: [Watchwolf]
    illegal: true
  - cast: Ultimate Price
    targets: [Ornithopter]
    illegal: true
  - cast: Ultimate Price
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
