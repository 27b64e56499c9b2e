id: numbered-counter-trigger-does-not-fire-again
title: Midnight Clock does not trigger for a thirteenth counter
why: It already had twelve, so the threshold is not crossed.
rules: [122.7]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Midnight Clock, counters: {hour: 12}}, 3 Island]}
  bob: {}
script:
  - activate: Midnight Clock
    ability: 2
    pay: [Island, Island, Island]
  - resolve: top
expect:
  objects: {Midnight Clock: {counters: {hour: 13}}}
  stack: []
