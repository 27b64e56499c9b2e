id: both-players-fail-to-draw-in-one-resolution
title: Prosperity that overdraws both libraries is a draw
why: >-
  One player runs out before the other, but neither loses until the check after the spell, and then both do.
rules: [104.4a, 104.3c, 704.4]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Island], hand: [Prosperity], library: []}
  bob: {library: [2 Forest]}
script:
  - cast: Prosperity
    x: 3
  - resolve: top
expect:
  result: draw
