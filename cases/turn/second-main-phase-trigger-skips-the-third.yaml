id: second-main-phase-trigger-skips-the-third
title: An ability of the second main phase does not trigger in a third one
why: Main phases are counted within the turn, so only one of them is the second.
rules: [505.1b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Cautious Survivor, tapped: true}, 4 Mountain], hand: [Relentless Assault]}
  bob: {}
script:
  - advance: main2
  - resolve: all
  - expect: {players: {alice: {life: 22}}}
  - cast: Relentless Assault
  - resolve: all
  - advance: end_combat
  - pass: alice
  - pass: bob
expect:
  step: main2
  active: alice
  stack: []
  objects: {Cautious Survivor: {tapped: true}}
