id: battle-with-no-type-keeps-its-protector-when-stolen
title: A battle with no battle type keeps its protector when its controller changes
why: Its controller became its protector as it entered, and only a battle type could make a protector unfit later.
rules: [310.8a, "310.10"]
editions: {from: 2026, until: 2026}
cards:
  - {name: Border Post, cost: "{1}", type: Battle, defense: 3}
players:
  alice: {battlefield: [6 Island], hand: [Confiscate]}
  bob: {battlefield: [{card: Border Post, counters: {defense: 3}, protector: bob}]}
script:
  - {cast: Confiscate, targets: [Border Post]}
  - resolve: all
expect:
  objects: {Border Post: {controller: alice, protector: bob}}
