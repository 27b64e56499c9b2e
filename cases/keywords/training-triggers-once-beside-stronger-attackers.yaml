id: training-triggers-once-beside-stronger-attackers
title: Training gives one counter for attacking with stronger creatures
why: Two of them are no better than one.
rules: [702.149a]
editions: {from: 2026}
players:
  alice: {battlefield: [Gryff Rider, Hill Giant, Craw Wurm]}
  bob: {}
script:
  - attack: [Gryff Rider, Hill Giant, Craw Wurm]
  - resolve: all
expect:
  objects: {Gryff Rider: {counters: {+1/+1: 1}}}
