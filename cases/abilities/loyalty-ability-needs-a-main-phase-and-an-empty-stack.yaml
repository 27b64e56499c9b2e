id: loyalty-ability-needs-a-main-phase-and-an-empty-stack
title: A loyalty ability cannot be activated in the upkeep or in response
why: >-
  The loyalty symbol in its cost gives it a sorcery's timing.
rules: [606.3, 606.2]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice:
    battlefield: [Jace Beleren]
    hand: [Ornithopter]
  bob: {}
script:
  - activate: Jace Beleren
    ability: 1
    illegal: true
  - advance: main1
  - cast: Ornithopter
  - activate: Jace Beleren
    ability: 1
    illegal: true
  - resolve: top
  - activate: Jace Beleren
    ability: 1
expect:
  objects: {Jace Beleren: {counters: {loyalty: 5}}}
  stack: 1
