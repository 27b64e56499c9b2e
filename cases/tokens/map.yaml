id: map
title: A Map is sacrificed to make a creature explore
why: >-
  The top card is a land, and goes to the hand.
rules: [111.10s]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Island]
    hand: [Spyglass Siren]
  bob: {}
script:
  - cast: Spyglass Siren
  - resolve: all
  - activate: Map
    targets: [Spyglass Siren]
  - resolve: all
expect:
  players: {alice: {hand: [Plains], battlefield: 3}}
