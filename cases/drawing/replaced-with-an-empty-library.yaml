id: replaced-with-an-empty-library
title: A draw from an empty library can still be replaced
why: >-
  Laboratory Maniac turns the impossible draw into a win.
rules: [121.6, 121.6a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Laboratory Maniac, 3 Island]
    hand: [Divination]
    library: []
  bob: {}
script:
  - cast: Divination
  - resolve: all
expect:
  result: {winner: alice}
