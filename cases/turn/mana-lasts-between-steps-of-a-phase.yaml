id: mana-lasts-between-steps-of-a-phase
title: Mana made in the upkeep can still be spent in the draw step
why: In these editions a pool empties only when a phase ends, and both steps belong to the beginning phase.
rules: [300.4]
editions: {until: 2003}
start: {step: upkeep}
players:
  alice: {battlefield: [Mountain], library: [Shock, Plains]}
  bob: {}
script:
  - activate: Mountain
  - advance: draw
  - resolve: all
  - expect: {players: {alice: {mana: R}}}
  - cast: Shock
    targets: [bob]
  - advance: main1
expect:
  players: {alice: {life: 20}, bob: {life: 18}}
