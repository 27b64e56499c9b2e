id: trample-over-a-departed-planeswalker-hits-the-player
title: A creature that tramples over planeswalkers hits the player when the planeswalker has left
why: >-
  This is the exception to an attacker dealing no damage once what it attacks has gone. The creature is made
  up, with that keyword alone.
rules: [702.19e]
editions: {from: 2026}
cards:
  - {name: Walker Stomper, cost: "{7}", type: Creature - Dinosaur, pt: 7/7, text: Trample over planeswalkers}
players:
  alice: {battlefield: [Walker Stomper, Mountain], hand: [Lightning Bolt]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Walker Stomper: Jace Beleren}
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - advance: end_combat
expect:
  objects: {Jace Beleren: {zone: graveyard}}
  players: {bob: {life: 13}}
