id: delayed-trigger-without-duration-fires-once
title: Pact of the Titan asks for its payment in one upkeep only
why: A delayed trigger with no duration is finished after it has triggered.
rules: [603.7b]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {battlefield: [5 Mountain], hand: [Pact of the Titan]}
  bob: {}
script:
  - cast: Pact of the Titan
  - advance: upkeep
  - resolve: all
    choices: [{may: true, optional: true}]
  - expect: {objects: {Mountain: {tapped: true}}}
  - advance: upkeep
  - advance: upkeep
expect:
  active: alice
  stack: []
