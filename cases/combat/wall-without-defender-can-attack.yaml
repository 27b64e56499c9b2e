id: wall-without-defender-can-attack
title: A creature that is given the type Wall still attacks
why: Wall is now a creature type like any other. It takes defender to keep a creature home.
rules: [508.1a, 508.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [Mistform Dreamer, Island]}
  bob: {}
script:
  - activate: Mistform Dreamer
  - resolve: all
    choices: [{type: Wall}]
  - attack: [Mistform Dreamer]
  - advance: end_combat
expect:
  objects: {Mistform Dreamer: {subtypes: [Wall]}}
  players: {bob: {life: 18}}
