id: land-creature-is-played
title: Dryad Arbor is played as a land and cannot be cast
why: >-
  It has both types, each with its subtype, and uses up the turn's land.
rules: [300.2a, 305.9, 205.3c, 305.6]
examples: [205.3c/1]
editions: {from: 2026}
players:
  alice:
    hand: [Dryad Arbor, Island, Ornithopter]
  bob: {}
script:
  - cast: Dryad Arbor
    illegal: true
  - cast: Ornithopter
  - resolve: top
  - play: Dryad Arbor
  - play: Island
    illegal: true
  - advance: main1
    turn: 2
  - activate: Dryad Arbor
expect:
  objects: {Dryad Arbor: {types: [Land, Creature], subtypes: [Forest, Dryad]}}
  players: {alice: {mana: G}}
