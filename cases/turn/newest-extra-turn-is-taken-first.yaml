id: newest-extra-turn-is-taken-first
title: Of two extra turns, the one created last is taken first
why: >-
  Each is inserted right after the current turn, so Bob's pushes Alice's back. Bob's ordinary turn follows
  both.
rules: [500.7]
editions: {from: 2003}
players:
  alice: {battlefield: [7 Island], hand: [Time Walk, Time Warp]}
  bob: {}
script:
  - cast: Time Walk
  - resolve: all
  - cast: Time Warp
    targets: [bob]
  - resolve: all
  - advance: upkeep
  - expect: {active: bob}
  - advance: upkeep
  - expect: {active: alice}
  - advance: upkeep
  - expect: {active: bob}
  - advance: upkeep
expect:
  active: alice
