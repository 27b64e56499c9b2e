id: any-creature-may-fill-the-only-attack-slot
title: When only one creature may attack, another can go in place of the one that must
why: >-
  Each creature left at home is checked against the attack as proposed, and there is no room in it for the
  Brigand. Attacking with both, or with neither, is illegal.
rules: [500.2]
claims: [combat.must-attack]
editions: {until: 2000}
players:
  alice: {battlefield: [Goblin Brigand, Hill Giant]}
  bob: {battlefield: [Dueling Grounds]}
script:
  - attack: [Hill Giant]
    refuse: [[], [Goblin Brigand, Hill Giant]]
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
