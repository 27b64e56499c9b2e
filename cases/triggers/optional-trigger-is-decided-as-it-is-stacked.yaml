id: optional-trigger-is-decided-as-it-is-stacked
title: An optional trigger is decided as it would go on the stack, and a declined one never gets there
why: In this edition the choice comes first. An accepted trigger then resolves without a second question.
rules: [410.5]
editions: {from: 2000, until: 2000}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Ajani's Mantra]}
  bob: {}
script:
  - advance: upkeep
    choices: [{may: false, by: alice}]
  - expect: {stack: []}
  - advance: upkeep
  - advance: upkeep
    choices: [{may: true, by: alice}]
  - expect: {stack: [{ability: Ajani's Mantra}]}
  - resolve: top
expect:
  players: {alice: {life: 21}}
