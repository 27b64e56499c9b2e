id: suspended-card-may-be-left-in-exile
title: A suspended card that is not cast stays in exile
why: >-
  Alice declines when the last counter goes. With no counter it is no longer suspended, and a later upkeep
  does nothing.
rules: [702.62a, 702.62b]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {exile: [{card: Keldon Halberdier, counters: {time: 1}}]}
  bob: {}
script:
  - {advance: main1, turn: 1, choices: [{may: false}]}
  - {advance: upkeep, turn: 3}
expect:
  stack: []
  objects: {Keldon Halberdier: {zone: exile, counters: {}}}
