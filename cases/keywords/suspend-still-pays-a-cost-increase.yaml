id: suspend-still-pays-a-cost-increase
title: A spell cast by suspend has to pay a cost increase
why: Sphere of Resistance adds {1} to the free spell, so the Mountain is tapped for it.
rules: [702.62d]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice:
    battlefield: [Mountain, Sphere of Resistance]
    exile: [{card: Keldon Halberdier, counters: {time: 1}}]
  bob: {}
script:
  - {advance: draw, turn: 1, choices: [{may: true, optional: true}]}
expect:
  objects: {Keldon Halberdier: {zone: battlefield}, Mountain: {tapped: true}}
