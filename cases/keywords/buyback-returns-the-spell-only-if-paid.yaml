id: buyback-returns-the-spell-only-if-paid
title: A spell returns to hand as it resolves only if buyback was paid
why: Five lands pay the first time and the card comes back. The second time it goes to the graveyard.
rules: [702.27a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Mountain], hand: [Searing Touch]}
  bob: {}
script:
  - {cast: Searing Touch, costs: [buyback], targets: [bob]}
  - resolve: all
  - {cast: Searing Touch, targets: [bob]}
  - resolve: all
expect:
  objects: {Searing Touch: {zone: graveyard}}
  players: {bob: {life: 18}}
  count: [{name: Mountain, tapped: true, is: 6}]
