id: toxic-adds-poison-to-the-loss-of-life
title: A 3/1 with toxic 2 costs a player 3 life and gives 2 poison counters
why: >-
  The poison comes on top of the usual result, in the amount of the toxic value and without using the stack.
rules: [120.3g]
editions: {from: 2026}
players:
  alice: {battlefield: [Branchblight Stalker]}
  bob: {}
script:
  - attack: [Branchblight Stalker]
  - advance: combat_damage
expect:
  players: {bob: {life: 17, poison: 2}}
  stack: []
