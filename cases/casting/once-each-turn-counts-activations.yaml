id: once-each-turn-counts-activations
title: A once-per-turn ability cannot be activated again in response, but can in the opponent's turn
why: The limit applies from the activation, not the resolution, and every turn brings a new allowance.
rules: [602.1b]
editions: {from: 2000}
players:
  alice: {battlefield: [Rootwalla, 4 Forest]}
  bob: {}
script:
  - activate: Rootwalla
  - activate: Rootwalla
    illegal: true
  - advance: upkeep
  - activate: Rootwalla
  - resolve: all
expect:
  active: bob
  objects: {Rootwalla: {pt: 4/4}}
