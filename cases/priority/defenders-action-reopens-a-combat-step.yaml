id: defenders-action-reopens-a-combat-step
title: A step goes on after the second player acts, until both pass in a row with nothing on the stack
why: >-
  The attacker's first pass no longer counts once the defender has cast a spell. The defender must pass
  before the attacker gets priority again.
rules: [117.4, 117.3c, 500.2]
claims: [combat.pass-order]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [Hill Giant]
  - pass: alice
  - {cast: Shock, targets: [Hill Giant]}
  - pass: bob
  - expect: {step: declare_attackers, priority: alice, stack: [Shock]}
  - pass: alice
  - expect: {step: declare_attackers, priority: alice, stack: []}
  - pass: alice
  - expect: {step: declare_attackers, priority: bob}
  - pass: bob
expect:
  step: declare_blockers
  priority: alice
