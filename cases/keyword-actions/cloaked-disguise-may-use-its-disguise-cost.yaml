id: cloaked-disguise-may-use-its-disguise-cost
title: A cloaked card with disguise can be turned up for its disguise cost
why: >-
  The Moroii costs four mana, and Alice has only the two of its disguise cost.
rules: [701.58d]
editions: {from: 2026}
players:
  alice: {battlefield: [Ransom Note, 4 Swamp], library: [Nightdrinker Moroii]}
  bob: {}
script:
  - {activate: Ransom Note, modes: [1]}
  - resolve: all
  - {turn_face_up: Nightdrinker Moroii, costs: [disguise]}
expect:
  objects: {Nightdrinker Moroii: {face_up: true, pt: 4/2}, Ransom Note: {zone: graveyard}}
