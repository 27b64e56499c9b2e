id: creature-enters-with-its-counters
title: A 0/0 that enters with counters has them before anything checks it
why: The counters are part of entering. Nothing uses the stack and the creature is never seen as a 0/0.
rules: [614.1c, 603.6d]
editions: {from: 2000}
players:
  alice:
    battlefield: [3 Forest]
    hand: [Spike Feeder]
  bob: {}
script:
  - cast: Spike Feeder
  - resolve: top
expect:
  objects: {Spike Feeder: {zone: battlefield, pt: 2/2, counters: {+1/+1: 2}}}
  stack: []
