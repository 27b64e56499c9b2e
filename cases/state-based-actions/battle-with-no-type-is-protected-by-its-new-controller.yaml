id: battle-with-no-type-is-protected-by-its-new-controller
title: A battle with no battle type is protected by whoever gains control of it
why: Only its controller can protect it, so the old protector is replaced as a state-based action.
rules: [704.5y, 310.9a, "310.11"]
editions: {from: 2026-11}
cards:
  - {name: Border Post, cost: "{1}", type: Battle, defense: 3}
players:
  alice: {battlefield: [6 Island], hand: [Confiscate]}
  bob: {battlefield: [{card: Border Post, counters: {defense: 3}, protector: bob}]}
script:
  - {cast: Confiscate, targets: [Border Post]}
  - resolve: all
expect:
  objects: {Border Post: {controller: alice, protector: alice}}
