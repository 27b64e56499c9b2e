id: both-players-at-zero-life-draw
title: Two players with no life left draw, whoever has less
why: Both lose in the same check. Neither turn order nor the size of the deficit picks a winner.
rules: [104.4a, 704.3]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {life: 0}
  bob: {life: -5}
expect:
  result: draw
