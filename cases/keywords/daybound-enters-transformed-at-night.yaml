id: daybound-enters-transformed-at-night
title: A daybound creature cast at night enters with its back face already up
why: It never is on the battlefield with power 2, so Kavu Lair sees a large creature enter.
rules: [702.145b]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Hookhand Mariner, Kavu Lair, 4 Mountain], hand: [Tavern Ruffian]}
  bob: {}
script:
  - advance: main1
  - cast: Tavern Ruffian
  - resolve: top
expect:
  objects: {Tavern Ruffian: {zone: battlefield, pt: 6/5}}
  stack: [{ability: Kavu Lair}]
