id: becomes-blocked-trigger-fires-once-for-two-blockers
title: A trigger on becoming blocked fires once for two blockers
why: An attacker becomes blocked once, however many creatures do it.
rules: [509.3c]
claims: [combat.block-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Deeproot Warrior]}
  bob: {battlefield: [Wall of Wood, Ornithopter]}
script:
  - attack: [Deeproot Warrior]
  - block: {Wall of Wood: Deeproot Warrior, Ornithopter: Deeproot Warrior}
  - resolve: all
expect:
  objects: {Deeproot Warrior: {pt: 3/3}}
