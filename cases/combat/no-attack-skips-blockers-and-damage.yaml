id: no-attack-skips-blockers-and-damage
title: With no attackers, players still get priority in that step, and end of combat comes next
why: Only the declare blockers and combat damage steps are skipped.
rules: [508.8, 508.2, 506.1]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
script:
  - attack: []
  - expect: {step: declare_attackers, priority: alice}
  - pass: alice
  - expect: {step: declare_attackers, priority: bob}
  - pass: bob
expect:
  step: end_combat
  priority: alice
