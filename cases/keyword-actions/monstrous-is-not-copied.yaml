id: monstrous-is-not-copied
title: A copy of a monstrous creature is not monstrous
why: >-
  The designation is no copiable value, so the Clone lacks what the Lion has for being monstrous.
rules: [701.37b]
editions: {from: 2026}
players:
  alice: {battlefield: [Fleecemane Lion, 5 Savannah, 4 Island], hand: [Clone]}
  bob: {}
script:
  - {activate: Fleecemane Lion, pay: [5 Savannah]}
  - resolve: all
  - cast: Clone
  - resolve: all
    choices: [{may: true}, {pick: [Fleecemane Lion], optional: true}]
expect:
  objects: {Fleecemane Lion: {has: [hexproof]}, Clone: {pt: 3/3, lacks: [hexproof]}}
