id: intervening-if-false-at-first-means-no-trigger
title: An ability whose condition is false when the upkeep begins does not trigger
why: Nothing goes on the stack, so dropping to 5 life later in the step is too late.
rules: [603.4]
examples: [603.4/1]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 7, battlefield: [Convalescent Care, Mountain], hand: [Shock]}
  bob: {}
script:
  - advance: upkeep
  - expect: {stack: []}
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  players: {alice: {life: 5, hand: 0}}
