id: dethrone-counts-its-controllers-life
title: Dethrone does not trigger if its controller has the most life
why: Bob has the most among opponents, but not among players.
rules: [702.105a]
editions: {from: 2026}
players:
  alice: {life: 21, battlefield: [Enraged Revolutionary]}
  bob: {}
script:
  - attack: [Enraged Revolutionary]
expect:
  stack: 0
  objects: {Enraged Revolutionary: {attacking: true, counters: {}}}
