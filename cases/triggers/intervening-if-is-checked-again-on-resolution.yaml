id: intervening-if-is-checked-again-on-resolution
title: Test of Endurance does nothing if its controller drops below 50 life in response
why: The condition has to hold both when the ability triggers and when it resolves.
rules: [603.4, 608.2a]
examples: [603.4/1]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 50, battlefield: [Test of Endurance]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - advance: upkeep
  - expect: {stack: [{ability: Test of Endurance}]}
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  result: ongoing
  players: {alice: {life: 48}}
