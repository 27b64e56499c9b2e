id: one-round-of-passes-ends-each-main-phase
title: The phases come in order, and one pass by each player ends a main phase
why: >-
  A main phase is not divided into steps. Nobody gets priority in cleanup or untap either, so the end step
  leads straight to the next upkeep.
rules: [500.1, 505.2, 117.3a, 117.4]
claims: [combat.five-steps, combat.priority-needed, combat.pass-order]
editions: {from: 2000}
start: {step: draw}
players:
  alice: {}
  bob: {}
script:
  - pass: alice
  - pass: bob
  - expect: {step: main1, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: begin_combat, priority: alice}
  - advance: end_combat
  - pass: alice
  - pass: bob
  - expect: {step: main2, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: end, priority: alice}
  - pass: alice
  - pass: bob
expect:
  step: upkeep
  active: bob
  priority: bob
