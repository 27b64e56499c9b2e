id: cloaked-morph-may-use-its-morph-cost
title: A cloaked card with morph can be turned up for its morph cost
why: >-
  The Lancer costs six mana, and Alice has only the four of its morph cost.
rules: [701.58c]
editions: {from: 2026}
players:
  alice: {battlefield: [Ransom Note, 6 Plains], library: [Daru Lancer]}
  bob: {}
script:
  - {activate: Ransom Note, modes: [1]}
  - resolve: all
  - {turn_face_up: Daru Lancer, costs: [morph]}
expect:
  objects: {Daru Lancer: {face_up: true, pt: 3/4}, Ransom Note: {zone: graveyard}}
