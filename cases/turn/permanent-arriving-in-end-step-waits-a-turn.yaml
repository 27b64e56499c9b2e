id: permanent-arriving-in-end-step-waits-a-turn
title: Ball Lightning that arrives during the end step survives until the next one
why: Its ability looks for the start of the step, which has gone by.
rules: [513.2]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Elvish Piper, Forest], hand: [Ball Lightning]}
  bob: {}
script:
  - activate: Elvish Piper
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Ball Lightning], optional: true}]
  - expect: {stack: [], objects: {Ball Lightning: {zone: battlefield}}}
  - advance: main2
  - expect: {active: bob, objects: {Ball Lightning: {zone: battlefield}}}
  - advance: end
  - resolve: all
expect:
  objects: {Ball Lightning: {zone: graveyard}}
