id: freerunning-goes-by-the-types-at-the-time-of-the-damage
title: Freerunning is open after the Assassin that dealt the damage has become a Frog
why: >-
  What counts is the creature as it was when it dealt combat damage.
rules: [702.173a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Royal Assassin, 4 Island]
    hand: [Turn to Frog, Eagle Vision]
  bob: {}
script:
  - attack: [Royal Assassin]
  - advance: main2
  - cast: Turn to Frog
    targets: [Royal Assassin]
  - resolve: all
  - cast: Eagle Vision
    costs: [freerunning]
  - resolve: all
expect:
  players: {alice: {hand: 3}, bob: {life: 19}}
