id: shielded-player-picks-the-source-to-prevent
title: With a shield of 1 against two attackers, the player picks whose damage it stops
why: >-
  When a shield cannot cover everything that comes at once, the protected player decides. Here the point
  with infect is prevented.
rules: [615.7]
editions: {from: 2014}
players:
  alice: {battlefield: [Savannah Lions, Glistener Elf]}
  bob: {battlefield: [Samite Healer]}
script:
  - attack: [Savannah Lions, Glistener Elf]
  - activate: Samite Healer
    targets: [bob]
  - resolve: all
  - advance: end_combat
    choices: [{pick: [Glistener Elf], by: bob}]
expect:
  players: {bob: {life: 18, poison: 0}}
