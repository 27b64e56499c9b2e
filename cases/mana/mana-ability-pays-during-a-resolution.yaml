id: mana-ability-pays-during-a-resolution
title: Wall of Roots pays for Force Spike as it resolves
why: A player who is offered a payment by a resolving spell may activate mana abilities first.
rules: [608.2g, 605.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [Wall of Roots], hand: [Ornithopter]}
  bob: {battlefield: [Island], hand: [Force Spike]}
script:
  - cast: Ornithopter
  - {cast: Force Spike, targets: [Ornithopter]}
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Ornithopter: {zone: battlefield}, Wall of Roots: {pt: 0/4}}
