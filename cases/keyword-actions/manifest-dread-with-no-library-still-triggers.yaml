id: manifest-dread-with-no-library-still-triggers
title: A player has manifested dread even with an empty library
why: >-
  Nothing can be looked at or manifested, and the ability triggers all the same.
rules: [701.62b]
editions: {from: 2026}
cards:
  - {name: Night Light, cost: "{2}", type: Artifact, text: "Whenever you manifest dread, you gain 2 life."}
players:
  alice: {battlefield: [Night Light, 2 Forest], hand: [Manifest Dread], library: []}
  bob: {}
script:
  - cast: Manifest Dread
  - resolve: all
expect:
  players: {alice: {life: 22}}
