id: one-draw-a-turn-allows-the-first
title: A limit of one draw a turn lets half of Divination happen
why: >-
  The limit is on single draws, so the first goes through.
rules: [121.2b]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island, Spirit of the Labyrinth]
    hand: [Divination]
  bob: {}
script:
  - cast: Divination
  - resolve: all
expect:
  players: {alice: {hand: 1}}
