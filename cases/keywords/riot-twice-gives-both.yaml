id: riot-twice-gives-both
title: Two instances of riot can give a counter and haste
why: The Rhythm gives a second one, and each is chosen for apart.
rules: [702.136b]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain, Forest, Rhythm of the Wild], hand: [Zhur-Taa Goblin]}
  bob: {}
script:
  - cast: Zhur-Taa Goblin
  - {resolve: top, choices: [{may: true}, {may: false}, {pick: [Zhur-Taa Goblin], optional: true}]}
expect:
  objects: {Zhur-Taa Goblin: {counters: {+1/+1: 1}, has: [haste]}}
