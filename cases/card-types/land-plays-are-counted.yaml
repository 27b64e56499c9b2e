id: land-plays-are-counted
title: Exploration allows a second land and no third
why: >-
  Lands played are compared with the number allowed, and none uses the stack.
rules: [305.2a, 305.2b, 116.2a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Exploration]
    hand: [Forest, Island, Swamp]
  bob: {}
script:
  - play: Forest
  - play: Island
  - play: Swamp
    illegal: true
expect:
  objects: {Island: {zone: battlefield}}
  stack: 0
