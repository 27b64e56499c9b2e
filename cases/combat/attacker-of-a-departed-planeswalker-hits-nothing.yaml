id: attacker-of-a-departed-planeswalker-hits-nothing
title: A creature whose planeswalker has left keeps attacking, but deals no damage
why: It is now attacking nobody. Its damage is not turned on the planeswalker's controller.
rules: [506.4c, 510.1b]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Jace Beleren, 2 Island], hand: [Boomerang]}
script:
  - attack: {Hill Giant: Jace Beleren}
  - {cast: Boomerang, targets: [Jace Beleren]}
  - advance: end_combat
expect:
  objects: {Hill Giant: {attacking: true}, Jace Beleren: {zone: hand}}
  players: {bob: {life: 20}}
