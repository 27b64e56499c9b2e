id: main-phase-after-skipped-combat-is-postcombat
title: With combat skipped, the first main phase leads straight to the second
why: There are still two main phases, and the later one is not a first main phase for Black Market.
rules: [500.11, 505.1a]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Black Market, counters: {charge: 2}}]}
  bob: {battlefield: [Plains], hand: [Moment of Silence]}
script:
  - cast: Moment of Silence
    targets: [alice]
  - resolve: all
  - pass: alice
  - pass: bob
expect:
  step: main2
  active: alice
  stack: []
  players: {alice: {mana: ""}}
