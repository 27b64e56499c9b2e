id: flashback-casts-from-the-graveyard-and-exiles
title: A spell is cast from the graveyard for its flashback cost and is then exiled
why: From hand it costs one land and goes to the graveyard. From there it costs five, and goes to exile.
rules: [702.34a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Mountain], hand: [Firebolt]}
  bob: {}
script:
  - {cast: Firebolt, targets: [bob]}
  - resolve: all
  - {cast: Firebolt, costs: [flashback], targets: [bob]}
  - resolve: all
expect:
  objects: {Firebolt: {zone: exile}}
  players: {bob: {life: 16}}
  count: [{name: Mountain, tapped: true, is: 6}]
