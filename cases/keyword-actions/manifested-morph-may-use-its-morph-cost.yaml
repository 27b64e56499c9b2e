id: manifested-morph-may-use-its-morph-cost
title: A manifested card with morph can be turned up for its morph cost
why: >-
  The Lancer costs six mana, and Alice has only the four of its morph cost.
rules: [701.40c]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Plains], hand: [Soul Summons], library: [Daru Lancer]}
  bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - {turn_face_up: Daru Lancer, costs: [morph]}
expect:
  objects: {Daru Lancer: {face_up: true, pt: 3/4}}
