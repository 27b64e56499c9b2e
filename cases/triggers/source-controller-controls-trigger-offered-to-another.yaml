id: source-controller-controls-trigger-offered-to-another
title: Fecundity's trigger belongs to its controller even when the opponent gets the option
why: >-
  It is stacked as Bob's, above the active player's, with nothing for Alice to order. She only makes the
  choice.
rules: [603.3a]
editions: {from: 2003}
players:
  alice: {battlefield: [Onulet, Mountain], hand: [Shock]}
  bob: {battlefield: [Fecundity]}
script:
  - cast: Shock
    targets: [Onulet]
  - resolve: top
  - expect: {stack: [{ability: Fecundity}, {ability: Onulet}], objects: {Onulet: {zone: graveyard}}}
  - resolve: top
    choices: [{may: true, by: alice}]
expect:
  players: {alice: {hand: 1}, bob: {hand: 0}}
