id: trigger-without-a-legal-target-is-removed
title: A trigger with no legal target does not stay on the stack
why: Dakmor Lancer can be cast all the same. With only black creatures around, its ability is dropped.
rules: [603.3d]
editions: {from: 2000}
players:
  alice: {battlefield: [6 Swamp], hand: [Dakmor Lancer]}
  bob: {battlefield: [Scathe Zombies]}
script:
  - cast: Dakmor Lancer
  - resolve: top
expect:
  stack: []
  objects: {Dakmor Lancer: {zone: battlefield}, Scathe Zombies: {zone: battlefield}}
