id: manifested-disguise-may-use-its-disguise-cost
title: A manifested card with disguise can be turned up for its disguise cost
why: >-
  The Moroii costs four mana, and Alice has only the two of its disguise cost.
rules: [701.40d]
editions: {from: 2026}
players:
  alice: {mana: WW, battlefield: [2 Swamp], hand: [Soul Summons], library: [Nightdrinker Moroii]}
  bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - {turn_face_up: Nightdrinker Moroii, costs: [disguise]}
expect:
  objects: {Nightdrinker Moroii: {face_up: true, pt: 4/2}}
