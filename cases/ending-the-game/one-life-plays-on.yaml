id: one-life-plays-on
title: Players at 1 life are still in the game
why: Only a total of 0 or less loses.
rules: [704.5a]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {life: 1}
  bob: {life: 1}
expect:
  result: ongoing
  priority: alice
