id: creature-that-must-attack-cannot-stay-home
title: A creature that must attack has to be among the attackers
why: >-
  Any declaration that leaves it out is illegal while it is able to attack. The other creature is free to
  stay.
rules: [508.1d]
claims: [combat.must-attack]
editions: {from: 2000}
players:
  alice: {battlefield: [Goblin Brigand, Hill Giant]}
  bob: {}
script:
  - attack: [Goblin Brigand]
    refuse: [[], [Hill Giant]]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
