id: nine-poison-counters-play-on
title: Players with nine poison counters each are still in the game
why: Each player's poison is counted separately, and it is not set against their life.
rules: [704.5c, 122.1f]
tags: [position-only]
editions: {from: 2003}
players:
  alice: {life: 5, poison: 9}
  bob: {poison: 9}
expect:
  result: ongoing
  priority: alice
