id: effect-allows-a-second-land
title: Exploration allows a second land in a turn, but not a third
why: Each land arrives at once without the stack, and the effect raises the limit by exactly one.
rules: [505.6b, 405.6d]
editions: {from: 2000}
players:
  alice: {battlefield: [Exploration], hand: [Forest, Island, Swamp]}
  bob: {}
script:
  - play: Forest
  - play: Island
  - play: Swamp
    illegal: true
expect:
  stack: []
  priority: alice
  players: {alice: {battlefield: [Exploration, Forest, Island], hand: [Swamp]}}
