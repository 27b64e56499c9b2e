id: unblocked-trigger-waits-for-the-blockers-step
title: A trigger on attacking and not being blocked goes on the stack in the declare blockers step
why: Until blockers are declared, an attacker is neither blocked nor unblocked.
rules: [508.3f, 509.3g]
editions: {from: 2000}
players:
  alice: {battlefield: [Murk Dwellers]}
  bob: {battlefield: [Wall of Wood]}
script:
  - attack: [Murk Dwellers]
  - expect: {stack: []}
  - block: {}
  - expect: {step: declare_blockers, stack: [{ability: Murk Dwellers}]}
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
