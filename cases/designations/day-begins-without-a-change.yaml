id: day-begins-without-a-change
title: The first day is no change between day and night, and the first night is one
why: >-
  Alice casts the Sage, so day lasts through Bob's turn. He casts nothing, so night falls and the Sage
  triggers.
rules: [731.1, 731.1a, 731.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Firmament Sage]}
  bob: {}
script:
  - cast: Firmament Sage
  - resolve: all
  - {advance: upkeep, turn: 1}
  - expect: {time: day, stack: 0, players: {alice: {hand: 0}}}
  - {advance: upkeep, turn: 2}
expect:
  time: night
  stack: 1
