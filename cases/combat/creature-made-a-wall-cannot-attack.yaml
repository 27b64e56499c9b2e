id: creature-made-a-wall-cannot-attack
title: A creature that is given the type Wall cannot attack
why: The rules themselves keep every Wall from attacking; no ability is involved.
rules: [308.1]
claims: [combat.walls]
editions: {until: 2003}
players:
  alice: {battlefield: [Mistform Dreamer, Hill Giant, Island]}
  bob: {}
script:
  - activate: Mistform Dreamer
  - resolve: all
    choices: [{type: Wall}]
  - attack: [Hill Giant]
    refuse: [[Mistform Dreamer]]
  - advance: end_combat
expect:
  objects: {Mistform Dreamer: {subtypes: [Wall], tapped: false}}
  players: {bob: {life: 17}}
