id: trample-over-planeswalkers-may-overkill
title: A creature that tramples over planeswalkers may give the planeswalker more than its loyalty
why: >-
  The planeswalker needs at least its loyalty before the player gets any. The creature is made up, with that
  keyword alone.
rules: [702.19c]
editions: {from: 2026}
cards:
  - {name: Walker Stomper, cost: "{7}", type: Creature - Dinosaur, pt: 7/7, text: Trample over planeswalkers}
players:
  alice: {battlefield: [Walker Stomper]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Walker Stomper: Jace Beleren}
  - advance: end_combat
    choices: [{assign: {Jace Beleren: 5, bob: 2}}]
expect:
  objects: {Jace Beleren: {zone: graveyard}}
  players: {bob: {life: 18}}
