id: case-unsolved-does-not-trigger
title: A Case whose condition fails stays unsolved, and its solved ability does not trigger
why: Alice has a card in hand at her end step, and keeps it through her next upkeep.
rules: [719.3a, 702.169c]
editions: {from: 2026}
players:
  alice: {battlefield: [Case of the Crimson Pulse], hand: [Hill Giant]}
  bob: {}
script:
  - advance: end
  - expect: {stack: 0}
  - {advance: upkeep, turn: 2}
expect:
  stack: 0
