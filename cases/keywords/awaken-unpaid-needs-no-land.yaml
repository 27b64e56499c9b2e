id: awaken-unpaid-needs-no-land
title: Without awaken, the spell has no land as a target
why: Alice has no land to target, and casts it from her pool.
rules: [702.113b]
editions: {from: 2026}
players:
  alice: {mana: UUUU, hand: [Coastal Discovery]}
  bob: {}
script:
  - cast: Coastal Discovery
  - resolve: all
expect:
  players: {alice: {hand: 2}}
