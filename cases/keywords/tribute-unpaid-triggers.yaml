id: tribute-unpaid-triggers
title: When tribute is refused, the ability that asks for that triggers
why: The Snake gets no counters, and Alice gains 4 life.
rules: [702.104a, 702.104b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Forest], hand: [Snake of the Golden Grove]}
  bob: {}
script:
  - cast: Snake of the Golden Grove
  - {resolve: all, choices: [{may: false, by: bob}]}
expect:
  objects: {Snake of the Golden Grove: {counters: {}}}
  players: {alice: {life: 24}}
