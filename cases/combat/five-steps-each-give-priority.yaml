id: five-steps-each-give-priority
title: Combat runs through five steps, and both players get priority in each
why: >-
  No step is left out when there is an attacker, even though nothing can block. The damage has been dealt by
  the first priority of the damage step.
rules: [506.1, 507.2, 508.2, 509.2, 510.3, 511.1, 511.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
script:
  - pass: alice
  - pass: bob
  - expect: {step: begin_combat, priority: alice}
  - pass: alice
  - expect: {step: begin_combat, priority: bob}
  - attack: [Grizzly Bears]
  - expect: {step: declare_attackers, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: declare_blockers, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: combat_damage, priority: alice, stack: [], players: {bob: {life: 18}}}
  - pass: alice
  - pass: bob
  - expect: {step: end_combat, priority: alice}
  - pass: alice
  - pass: bob
expect:
  step: main2
  priority: alice
