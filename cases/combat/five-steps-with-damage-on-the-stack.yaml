id: five-steps-with-damage-on-the-stack
title: Combat runs through five steps, and the damage step takes two rounds of passes
why: >-
  Each step opens with the active player's priority. In the damage step the first round of passes resolves
  the damage and only the second ends the step.
rules: [306.1, 307.1, 308.6, 309.5, 310.2, 311.1]
claims: [combat.five-steps, combat.damage-on-stack]
editions: {until: 2003}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
script:
  - pass: alice
  - pass: bob
  - expect: {step: begin_combat, priority: alice}
  - attack: [Grizzly Bears]
  - expect: {step: declare_attackers, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: declare_blockers, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: combat_damage, priority: alice, stack: [combat damage], players: {bob: {life: 20}}}
  - pass: alice
  - pass: bob
  - expect: {step: combat_damage, priority: alice, stack: [], players: {bob: {life: 18}}}
  - pass: alice
  - pass: bob
expect:
  step: end_combat
  priority: alice
