id: lord-without-abilities-gives-nothing
title: Goblin King under Humble gives neither mountainwalk nor a bonus
why: >-
  The King's effect is older, but Humble decides whether it exists and so goes first. The effect never
  starts, and no part of it applies.
rules: [613.8, 613.8a, 613.8b]
editions: {from: 2000}
players:
  alice: {battlefield: [Goblin King, Raging Goblin]}
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - expect: {objects: {Raging Goblin: {pt: 2/2, has: [mountainwalk]}}}
  - cast: Humble
    targets: [Goblin King]
  - resolve: all
expect:
  objects: {Raging Goblin: {pt: 1/1, lacks: [mountainwalk], has: [haste]}}
