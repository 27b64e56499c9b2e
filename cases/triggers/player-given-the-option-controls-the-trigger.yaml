id: player-given-the-option-controls-the-trigger
title: Fecundity's trigger belongs to the player who gets the option
why: In this edition Alice controls the trigger of Bob's enchantment, so she can order it beneath her own.
rules: [410.2]
editions: {from: 2000, until: 2000}
players:
  alice: {battlefield: [Onulet, Mountain], hand: [Shock]}
  bob: {battlefield: [Fecundity]}
script:
  - cast: Shock
    targets: [Onulet]
  - resolve: top
    choices: [{may: true, by: alice}, {order: [Onulet, Fecundity], by: alice}]
  - expect: {stack: [{ability: Onulet}, {ability: Fecundity}], objects: {Onulet: {zone: graveyard}}}
  - resolve: all
expect:
  players: {alice: {life: 22, hand: 1}, bob: {hand: 0}}
