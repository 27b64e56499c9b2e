id: creature-that-just-arrived-can-block
title: A creature cast during the attack blocks in the same combat
why: Having only just arrived keeps a creature from attacking, not from blocking.
rules: [509.1a, 508.2]
claims: [combat.summoning-sick]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [3 Forest], hand: [Simian Grunts]}
script:
  - attack: [Hill Giant]
  - cast: Simian Grunts
  - block: {Simian Grunts: Hill Giant}
  - advance: end_combat
expect:
  objects: {Hill Giant: {zone: graveyard}, Simian Grunts: {damage: 3}}
