id: training-needs-greater-power
title: Training does not trigger beside an attacker of equal power
why: The Giant is stronger, but stays home.
rules: [702.149a]
editions: {from: 2026}
players:
  alice: {battlefield: [Gryff Rider, Hill Giant, Grizzly Bears]}
  bob: {}
script:
  - attack: [Gryff Rider, Grizzly Bears]
expect:
  stack: 0
  objects: {Gryff Rider: {counters: {}}}
