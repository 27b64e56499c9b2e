id: ascend-on-a-spell-needs-ten
title: A spell with ascend gives no blessing for nine permanents
why: Alice draws two cards.
rules: [702.131a]
editions: {from: 2026}
players:
  alice: {battlefield: [9 Island], hand: [Secrets of the Golden City]}
  bob: {}
script:
  - cast: Secrets of the Golden City
  - resolve: all
expect:
  players: {alice: {hand: 2}}
