id: oldest-extra-turn-is-taken-first
title: Of two extra turns, the one created first is taken first
why: This edition queues extra turns. Alice takes hers, then Bob his, and then Bob's ordinary turn.
rules: [300.6]
editions: {from: 2000, until: 2000}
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
  - expect: {active: alice}
  - advance: upkeep
  - expect: {active: bob}
  - advance: upkeep
expect:
  active: bob
