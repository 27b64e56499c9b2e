id: cannot-attack-beats-must-attack
title: A creature that must attack stays home under Pacifism
why: A requirement is never obeyed at the price of a restriction.
rules: [508.1c, 508.1d]
claims: [combat.must-attack]
editions: {from: 2000}
players:
  alice: {battlefield: [Goblin Brigand, Hill Giant]}
  bob: {battlefield: [{card: Pacifism, attached_to: Goblin Brigand}]}
script:
  - attack: [Hill Giant]
    refuse: [[Hill Giant, Goblin Brigand]]
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
