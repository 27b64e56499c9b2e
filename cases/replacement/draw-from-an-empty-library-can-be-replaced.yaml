id: draw-from-an-empty-library-can-be-replaced
title: Laboratory Maniac replaces a draw for which there is no card
why: The attempt to draw is an event even with an empty library, and it is replaced before it can fail.
rules: [614.11, 121.6, 121.6a]
editions: {from: 2014}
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
