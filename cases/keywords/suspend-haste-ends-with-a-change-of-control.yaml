id: suspend-haste-ends-with-a-change-of-control
title: A creature cast by suspend loses haste when another player takes it
why: The haste lasts only while Alice controls the Halberdier, and she gives it away.
rules: [702.62a]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [3 Island], hand: [Donate], exile: [{card: Keldon Halberdier, counters: {time: 1}}]}
  bob: {}
script:
  - {advance: main1, turn: 1, choices: [{may: true, optional: true}]}
  - expect: {objects: {Keldon Halberdier: {has: [haste]}}}
  - {cast: Donate, targets: [bob, Keldon Halberdier]}
  - resolve: all
expect:
  objects: {Keldon Halberdier: {controller: bob, lacks: [haste]}}
