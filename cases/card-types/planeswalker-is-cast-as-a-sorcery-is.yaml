id: planeswalker-is-cast-as-a-sorcery-is
title: A planeswalker cannot be cast in the upkeep or in response
why: >-
  It needs its caster's main phase and an empty stack.
rules: [306.1]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice:
    battlefield: [3 Island]
    hand: [Jace Beleren, Ornithopter]
  bob: {}
script:
  - cast: Jace Beleren
    illegal: true
  - advance: main1
  - cast: Ornithopter
  - cast: Jace Beleren
    illegal: true
  - resolve: top
  - cast: Jace Beleren
expect:
  stack: [Jace Beleren]
