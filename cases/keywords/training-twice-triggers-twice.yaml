id: training-twice-triggers-twice
title: Two instances of training each give a counter
why: Power is compared only as they attack, so the second works although the first has made it equal.
rules: [702.149b]
editions: {from: 2026}
players:
  alice: {battlefield: [Gryff Rider, Hill Giant, Warrior's Resolve]}
  bob: {}
script:
  - attack: [Gryff Rider, Hill Giant]
  - resolve: all
expect:
  objects: {Gryff Rider: {counters: {+1/+1: 2}}}
