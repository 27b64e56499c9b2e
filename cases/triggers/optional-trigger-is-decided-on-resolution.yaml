id: optional-trigger-is-decided-on-resolution
title: An optional trigger goes on the stack unasked and can be declined when it resolves
why: Whether to use it is not decided until then.
rules: [603.5]
editions: {from: 2003}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Ajani's Mantra]}
  bob: {}
script:
  - advance: upkeep
  - expect: {stack: [{ability: Ajani's Mantra}]}
  - resolve: top
    choices: [{may: false, by: alice}]
  - expect: {stack: [], players: {alice: {life: 20}}}
  - advance: upkeep
  - advance: upkeep
  - resolve: top
    choices: [{may: true, by: alice}]
expect:
  players: {alice: {life: 21}}
