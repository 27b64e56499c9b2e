id: last-of-three-players-wins
title: When two of three players lose at once, the third wins
why: A simultaneous loss is a draw only if it leaves nobody in the game.
rules: [104.2a, 704.3]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {life: 0}
  bob: {poison: 10}
  carol: {life: 1}
expect:
  result: {winner: carol}
