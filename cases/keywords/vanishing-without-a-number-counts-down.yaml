id: vanishing-without-a-number-counts-down
title: Vanishing without a number adds no counters but removes them
why: >-
  Tidewalker gets three counters from its own ability and none from vanishing, and loses one in the upkeep.
rules: [702.63b]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Island], hand: [Tidewalker]}
  bob: {}
script:
  - cast: Tidewalker
  - resolve: all
  - {advance: draw, turn: 2}
expect:
  objects: {Tidewalker: {counters: {time: 2}}}
