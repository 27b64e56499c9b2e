id: numbered-counter-trigger-fires-when-the-count-jumps-past
title: Midnight Clock triggers when it goes from eleven counters straight to thirteen
why: The twelfth counter is among those added, even though the total is never exactly twelve.
rules: [122.7]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Midnight Clock, counters: {hour: 11}}, Doubling Season, 3 Island]}
  bob: {}
script:
  - activate: Midnight Clock
    ability: 2
    pay: [Island, Island, Island]
  - resolve: top
expect:
  objects: {Midnight Clock: {counters: {hour: 13}}}
  stack: [{ability: Midnight Clock}]
