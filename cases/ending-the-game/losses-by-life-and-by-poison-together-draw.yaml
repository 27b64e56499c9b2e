id: losses-by-life-and-by-poison-together-draw
title: One player out of life and the other fully poisoned is a draw
why: The order in which the checks are listed means nothing. Both losses happen at once.
rules: [104.4a, 704.3]
tags: [position-only]
editions: {from: 2003}
players:
  alice: {poison: 10}
  bob: {life: 0}
expect:
  result: draw
