id: negative-power-is-kept-for-sums
title: A bonus is added to a negative power and not to zero
why: >-
  The Giant goes from 3 to -2, and three more make 1.
rules: [107.1b]
examples: [107.1b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant, 2 Forest]
    hand: [Shrink, Giant Growth]
  bob: {}
script:
  - cast: Shrink
    targets: [Hill Giant]
  - resolve: all
  - cast: Giant Growth
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 1/6}}
