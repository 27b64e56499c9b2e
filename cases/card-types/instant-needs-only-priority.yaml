id: instant-needs-only-priority
title: An instant can be cast in an opponent's upkeep, where a sorcery cannot
why: >-
  Its caster needs priority and nothing else, and the spell uses the stack.
rules: [304.1]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {}
  bob:
    battlefield: [Mountain]
    hand: [Shock, Lava Spike]
script:
  - cast: Lava Spike
    targets: [alice]
    illegal: true
  - cast: Shock
    targets: [alice]
expect:
  stack: [Shock]
