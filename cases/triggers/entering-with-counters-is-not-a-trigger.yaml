id: entering-with-counters-is-not-a-trigger
title: A 0/0 that enters with counters has them at once and survives
why: The counters come as part of entering, so nothing goes on the stack.
rules: [603.6d]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Forest], hand: [Spike Feeder]}
  bob: {}
script:
  - cast: Spike Feeder
  - resolve: top
expect:
  stack: []
  objects: {Spike Feeder: {zone: battlefield, pt: 2/2, counters: {+1/+1: 2}}}
