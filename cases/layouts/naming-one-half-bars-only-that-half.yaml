id: naming-one-half-bars-only-that-half
title: Naming one half of a split card bars that half and not the other
why: Meddling Mage names Fire, and Ice can still be cast.
rules: [709.4a]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains, Island], hand: [Meddling Mage]}
  bob: {battlefield: [2 Mountain, 2 Island], hand: [Fire // Ice]}
script:
  - cast: Meddling Mage
  - {resolve: all, choices: [{name: Fire}]}
  - {cast: Fire, targets: [alice], divide: [2], illegal: true}
  - {cast: Ice, targets: [Meddling Mage]}
expect:
  stack: 1
