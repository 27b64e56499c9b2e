id: each-exalted-counter-triggers
title: Two exalted counters are two instances of exalted
why: >-
  Each keyword counter makes the permanent gain the keyword, and each instance of an ability works by
  itself. A creature with two exalted counters that attacks alone gets +1/+1 twice.
rules: [122.1b, 113.2c, 702.83a]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Hill Giant, counters: {exalted: 2}}]}
  bob: {}
script:
  - attack: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 5/5}}
