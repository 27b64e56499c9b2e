id: epic-copies-the-spell-in-each-upkeep
title: An epic spell is copied once in each later upkeep
why: >-
  With one card in hand it makes a Snake. The copies make one and then two, and have no epic that would add
  further copies.
rules: [702.50a, 702.50b]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Forest], hand: [Endless Swarm, Plains]}
  bob: {}
script:
  - cast: Endless Swarm
  - resolve: all
  - {advance: draw, turn: 2}
  - expect: {count: [{name: Snake, is: 2}]}
  - {advance: draw, turn: 4}
expect:
  count: [{name: Snake, is: 4}]
