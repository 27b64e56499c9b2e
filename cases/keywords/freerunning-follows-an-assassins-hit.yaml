id: freerunning-follows-an-assassins-hit
title: The freerunning cost is open once an Assassin of yours has hit a player
why: Two Islands cannot pay before combat, and can after it.
rules: [702.173a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, Royal Assassin], hand: [Eagle Vision]}
  bob: {}
script:
  - {cast: Eagle Vision, costs: [freerunning], illegal: true}
  - attack: [Royal Assassin]
  - advance: main2
  - {cast: Eagle Vision, costs: [freerunning]}
  - resolve: all
expect:
  players: {alice: {hand: 3}, bob: {life: 19}}
