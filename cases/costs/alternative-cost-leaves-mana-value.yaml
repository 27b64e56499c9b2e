id: alternative-cost-leaves-mana-value
title: A spell cast for an alternative cost keeps its mana value
why: >-
  Fireblast costs no mana here, and still has mana value 6.
rules: [118.9, 118.9c, 113.6d]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Mountain, count: 2, tapped: true}]
    hand: [Fireblast]
  bob:
    battlefield: [2 Island]
    hand: [Disdainful Stroke]
script:
  - cast: Fireblast
    targets: [bob]
    costs: [alternative]
  - cast: Disdainful Stroke
    targets: [Fireblast]
  - resolve: all
expect:
  objects: {Fireblast: {zone: graveyard}}
  players: {bob: {life: 20}, alice: {battlefield: 0}}
