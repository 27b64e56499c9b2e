id: ability-that-draws-and-adds-mana-uses-the-stack
title: An ability that adds mana and draws a card uses the stack
why: Its effect moves a card from a library, so it is no mana ability. The mana and the card come as it resolves.
rules: [605.1a, "605.5"]
editions: {from: 2026-11}
players:
  alice: {battlefield: [Darkwater Egg, 2 Mountain], library: [Forest]}
  bob: {}
script:
  - activate: Darkwater Egg
  - expect: {stack: 1, objects: {Darkwater Egg: {zone: graveyard}}, players: {alice: {mana: "", hand: 0}}}
  - resolve: all
expect:
  objects: {Forest: {zone: hand}}
  players: {alice: {mana: UB}}
