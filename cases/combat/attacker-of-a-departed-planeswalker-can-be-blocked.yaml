id: attacker-of-a-departed-planeswalker-can-be-blocked
title: A creature whose planeswalker has left can still be blocked, and fights its blocker
why: The planeswalker leaves combat, but its attackers do not.
rules: [506.4c]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Jace Beleren, Giant Spider, 2 Island], hand: [Boomerang]}
script:
  - attack: {Hill Giant: Jace Beleren}
  - {cast: Boomerang, targets: [Jace Beleren]}
  - block: {Giant Spider: Hill Giant}
  - advance: end_combat
expect:
  objects: {Hill Giant: {damage: 2}, Giant Spider: {damage: 3}, Jace Beleren: {zone: hand}}
