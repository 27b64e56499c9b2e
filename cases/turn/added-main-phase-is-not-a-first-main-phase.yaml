id: added-main-phase-is-not-a-first-main-phase
title: A main phase added before the regular combat does not set off first-main-phase abilities
why: Only one main phase in a turn counts as precombat, even when another combat is still to come.
rules: [505.1a, 500.8]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Black Market, counters: {charge: 2}}, 4 Mountain], hand: [Relentless Assault]}
  bob: {}
script:
  - cast: Relentless Assault
  - resolve: all
  - advance: end_combat
  - pass: alice
  - pass: bob
  - expect: {step: main2, stack: [], players: {alice: {mana: ""}}}
  - pass: alice
  - pass: bob
expect:
  step: begin_combat
  active: alice
