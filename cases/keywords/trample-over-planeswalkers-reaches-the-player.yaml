id: trample-over-planeswalkers-reaches-the-player
title: A 7/7 that tramples over planeswalkers owes its blocker and the planeswalker before the player
why: >-
  After lethal damage to the blocker and the planeswalker's loyalty, the rest may go to its controller. The
  creature is made up, with that keyword alone.
rules: [702.19c]
editions: {from: 2026}
cards:
  - {name: Walker Stomper, cost: "{7}", type: Creature - Dinosaur, pt: 7/7, text: Trample over planeswalkers}
players:
  alice: {battlefield: [Walker Stomper]}
  bob: {battlefield: [Grizzly Bears, Jace Beleren]}
script:
  - attack: {Walker Stomper: Jace Beleren}
  - block: {Grizzly Bears: Walker Stomper}
  - advance: end_combat
    choices:
      - assign: {Grizzly Bears: 2, Jace Beleren: 3, bob: 2}
        refuse: [{Grizzly Bears: 2, Jace Beleren: 2, bob: 3}, {Grizzly Bears: 1, Jace Beleren: 4, bob: 2}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Jace Beleren: {zone: graveyard}}
  players: {bob: {life: 18}}
