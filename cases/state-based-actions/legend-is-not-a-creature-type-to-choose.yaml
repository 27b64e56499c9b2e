id: legend-is-not-a-creature-type-to-choose
title: Legend cannot be named as a creature type
why: >-
  Legend left the list of creature types when legendary became a supertype for creatures, so Imagecrafter
  can no longer make one.
rules: [205.3e, 205.3m]
examples: [205.3e/1]
editions: {from: 2014}
players:
  alice: {battlefield: [Imagecrafter, Grizzly Bears]}
  bob: {}
script:
  - activate: Imagecrafter
    targets: [Grizzly Bears]
  - resolve: top
    choices: [{type: Goblin, refuse: [Legend]}]
expect:
  objects: {Grizzly Bears: {supertypes: [], subtypes: [Goblin]}}
