id: ascend-on-a-spell-counts-as-it-resolves
title: A spell with ascend gives the city's blessing before its other instructions
why: Alice has ten permanents, so she draws three cards and not two.
rules: [702.131a]
editions: {from: 2026}
players:
  alice: {battlefield: [10 Island], hand: [Secrets of the Golden City]}
  bob: {}
script:
  - cast: Secrets of the Golden City
  - resolve: all
expect:
  players: {alice: {hand: 3}}
