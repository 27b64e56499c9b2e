id: attack-requirements-are-counted-not-creatures
title: When only one creature may attack, one under two requirements goes before one under just one
why: >-
  What has to be as large as possible is the number of requirements obeyed, and two on one creature count as
  two.
rules: [508.1d]
editions: {from: 2014}
players:
  alice: {battlefield: [Goblin Brigand, Bloodrock Cyclops, Courtly Provocateur]}
  bob: {battlefield: [Dueling Grounds]}
script:
  - {activate: Courtly Provocateur, ability: 1, targets: [Goblin Brigand]}
  - attack: [Goblin Brigand]
    refuse: [[Bloodrock Cyclops]]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
