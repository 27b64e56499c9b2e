id: copy-has-the-range-of-its-own-controller
title: A copy of a spell cannot affect a target that is out of its own controller's range
why: Dave sits next to Alice but two seats from Bob, so only the original deals damage.
rules: [801.4, 608.2b]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [2 Island], hand: [Twincast]}
  carol: {}
  dave: {}
script:
  - {cast: Shock, targets: [dave]}
  - {cast: Twincast, targets: [Shock]}
  - resolve: all
expect:
  players: {dave: {life: 18}}
