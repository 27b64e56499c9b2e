id: range-of-two-reaches-two-seats-each-way
title: With a range of two in a game of six, only the player opposite is out of reach
why: >-
  Two seats to the left and two to the right are in range, and so is the caster.
rules: [801.2, 801.2a]
examples: [801.2a/2]
editions: {from: 2026}
range_of_influence: 2
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Flame Rift]
  bob: {}
  carol: {}
  dave: {}
  erin: {}
  frank: {}
script:
  - cast: Flame Rift
  - resolve: all
expect:
  players:
    alice: {life: 16}
    bob: {life: 16}
    carol: {life: 16}
    dave: {life: 20}
    erin: {life: 16}
    frank: {life: 16}
