id: discover-that-finds-nothing-still-triggers
title: A player has discovered even if no card was found
why: >-
  The library holds only lands, which all go back.
rules: [701.57b]
editions: {from: 2026}
cards:
  - {name: Field Notes, cost: "{2}", type: Artifact, text: "Whenever you discover, you gain 2 life."}
players:
  alice: {battlefield: [Field Notes, 4 Mountain], hand: [Geological Appraiser], library: [2 Island]}
  bob: {}
script:
  - cast: Geological Appraiser
  - resolve: all
expect:
  players: {alice: {life: 22, library: 2}}
