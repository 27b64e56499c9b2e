id: intervening-if-may-be-false-in-between
title: A condition that fails and is restored before resolution does not stop the trigger
why: Only two moments are checked. Alice is above 5 life for a while in between, and still gets the effect.
rules: [603.4, 608.2a]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 5, battlefield: [Convalescent Care, Braidwood Cup, Prodigal Sorcerer]}
  bob: {}
script:
  - advance: upkeep
  - activate: Braidwood Cup
  - resolve: top
  - expect: {players: {alice: {life: 6}}}
  - activate: Prodigal Sorcerer
    targets: [alice]
  - resolve: all
expect:
  players: {alice: {life: 8, hand: 1}}
