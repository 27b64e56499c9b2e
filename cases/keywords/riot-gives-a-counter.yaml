id: riot-gives-a-counter
title: A creature with riot that takes the counter has no haste
why: It gets one or the other.
rules: [702.136a]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain, Forest], hand: [Zhur-Taa Goblin]}
  bob: {}
script:
  - cast: Zhur-Taa Goblin
  - {resolve: top, choices: [{may: true}]}
expect:
  stack: 0
  objects: {Zhur-Taa Goblin: {counters: {+1/+1: 1}, lacks: [haste]}}
