id: rebound-still-pays-a-cost-increase
title: A spell cast by rebound has to pay a cost increase
why: Sphere of Resistance adds {1} to the free spell, so one land is tapped in the upkeep.
rules: [702.88b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain, Sphere of Resistance], hand: [Staggershock]}
  bob: {}
script:
  - {cast: Staggershock, targets: [bob]}
  - resolve: all
  - {advance: draw, turn: 2, choices: [{may: true}, {targets: [bob]}]}
expect:
  count: [{name: Mountain, tapped: true, is: 1}]
  players: {bob: {life: 16}}
