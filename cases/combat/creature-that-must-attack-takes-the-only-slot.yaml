id: creature-that-must-attack-takes-the-only-slot
title: When only one creature may attack, it has to be the one that must
why: Sending the other creature obeys the restriction but meets fewer requirements than it could.
rules: [508.1d, 508.1c]
examples: [508.1d/1]
editions: {from: 2003}
players:
  alice: {battlefield: [Goblin Brigand, Hill Giant]}
  bob: {battlefield: [Dueling Grounds]}
script:
  - attack: [Goblin Brigand]
    refuse: [[], [Hill Giant], [Goblin Brigand, Hill Giant]]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
