id: empty-library-alone-does-not-lose
title: A player with no cards in their library is still in the game
why: It takes a failed draw to lose, and nobody has tried to draw.
rules: [704.5b]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {library: []}
  bob: {library: []}
expect:
  result: ongoing
  priority: alice
