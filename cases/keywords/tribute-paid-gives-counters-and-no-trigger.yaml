id: tribute-paid-gives-counters-and-no-trigger
title: An opponent who pays tribute gives the counters, and stops the trigger
why: Bob makes the choice, and Alice gains no life.
rules: [702.104a, 702.104b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Forest], hand: [Snake of the Golden Grove]}
  bob: {}
script:
  - cast: Snake of the Golden Grove
  - {resolve: top, choices: [{may: true, by: bob}]}
expect:
  stack: 0
  objects: {Snake of the Golden Grove: {counters: {+1/+1: 3}}}
