id: toxic-gives-its-number-in-poison
title: Toxic 2 gives two poison counters, besides the loss of life
why: The number does not depend on the damage, which is 3.
rules: [702.164a, 702.164c]
editions: {from: 2026}
players:
  alice: {battlefield: [Branchblight Stalker]}
  bob: {}
script:
  - attack: [Branchblight Stalker]
  - advance: combat_damage
expect:
  stack: 0
  players: {bob: {life: 17, poison: 2}}
