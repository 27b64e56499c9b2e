id: end-step-trigger-fires-on-any-players-turn
title: Ball Lightning's trigger is waiting when the opponent's end step begins
why: The ability does not say whose end step, and the active player still gets priority first.
rules: [513.1, 500.6]
editions: {from: 2000}
start: {step: main2}
players:
  alice: {}
  bob: {battlefield: [Ball Lightning]}
script:
  - advance: end
  - expect: {stack: [{ability: Ball Lightning}], priority: alice}
  - resolve: top
expect:
  step: end
  objects: {Ball Lightning: {zone: graveyard}}
