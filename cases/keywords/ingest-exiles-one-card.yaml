id: ingest-exiles-one-card
title: Ingest exiles the top card of the library of the player who was hit
why: One card goes, however much damage was dealt.
rules: [702.115a]
editions: {from: 2026}
players:
  alice: {battlefield: [Culling Drone]}
  bob: {library: [Island, Forest]}
script:
  - attack: [Culling Drone]
  - advance: end_combat
expect:
  players: {bob: {life: 18, exile: [Island], library: [Forest]}}
