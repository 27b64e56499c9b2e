id: trample-over-planeswalkers-tramples-at-a-player
title: A creature that tramples over planeswalkers and attacks a player assigns as with trample
why: >-
  The variant differs only when a planeswalker is attacked. The creature is made up, with that keyword alone.
rules: [702.19c]
editions: {from: 2026}
cards:
  - {name: Walker Stomper, cost: "{7}", type: Creature - Dinosaur, pt: 7/7, text: Trample over planeswalkers}
players:
  alice: {battlefield: [Walker Stomper]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Walker Stomper]
  - block: {Grizzly Bears: Walker Stomper}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 2, bob: 5}, refuse: [{Grizzly Bears: 1, bob: 6}]}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 15}}
