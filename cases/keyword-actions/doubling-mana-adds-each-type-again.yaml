id: doubling-mana-adds-each-type-again
title: Doubling the mana in a pool adds as much again of each type
why: >-
  Three of Alice's five green mana pay for the ability. The other two are doubled.
rules: [701.10f]
editions: {from: 2026}
players:
  alice: {battlefield: [Doubling Cube], mana: GGGGG}
  bob: {}
script:
  - activate: Doubling Cube
expect:
  players: {alice: {mana: GGGG}}
