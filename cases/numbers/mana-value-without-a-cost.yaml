id: mana-value-without-a-cost
title: A token without a mana cost has mana value zero
why: >-
  Its size is nothing to Smother.
rules: [202.3a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Smother]
  bob:
    battlefield: [{token: {name: Wurm, types: [Creature], pt: 6/6}}, Hill Giant]
script:
  - cast: Smother
    targets: [Hill Giant]
    illegal: true
  - cast: Smother
    targets: [Wurm]
  - resolve: all
expect:
  objects: {Wurm: {zone: gone}}
