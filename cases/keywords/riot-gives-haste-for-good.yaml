id: riot-gives-haste-for-good
title: A creature with riot that declines the counter has haste, beyond this turn
why: The effect has no duration.
rules: [702.136a]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain, Forest], hand: [Zhur-Taa Goblin]}
  bob: {}
script:
  - cast: Zhur-Taa Goblin
  - {resolve: top, choices: [{may: false}]}
  - advance: upkeep
expect:
  objects: {Zhur-Taa Goblin: {counters: {}, has: [haste]}}
