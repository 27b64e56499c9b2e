id: shield-against-a-spell-covers-its-permanent
title: A shield that names a creature spell stops that creature's damage
why: Prevention aimed at a permanent spell goes on applying to what the spell becomes.
rules: [400.7c]
editions: {from: 2000}
players:
  alice:
    battlefield: [Mountain]
    hand: [Raging Goblin]
  bob: {battlefield: [{card: "Circle of Protection: Red", as: circle}, Plains]}
script:
  - cast: Raging Goblin
  - activate: circle
  - resolve: all
    choices: [{pick: [Raging Goblin], optional: true}]
  - attack: [Raging Goblin]
  - advance: end_combat
expect:
  objects: {Raging Goblin: {tapped: true}}
  players: {bob: {life: 20}}
