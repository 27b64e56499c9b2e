id: switch-outlasts-a-bonus
title: A switch goes on swapping what is left when a bonus ends
why: >-
  Castle makes the 1/4 Turtle 1/6, switched to 6/1. Without Castle it is the plain Turtle switched.
rules: [613.4d]
examples: [613.4d/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Horned Turtle, Castle, Mountain, 2 Plains]
    hand: [About Face, Disenchant]
  bob: {}
script:
  - cast: About Face
    targets: [Horned Turtle]
  - resolve: all
  - expect: {objects: {Horned Turtle: {pt: 6/1}}}
  - cast: Disenchant
    targets: [Castle]
  - resolve: all
expect:
  objects: {Horned Turtle: {pt: 4/1}, Castle: {zone: graveyard}}
