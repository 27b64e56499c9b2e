id: ability-that-draws-and-adds-mana-resolves-at-once
title: An ability that adds mana and draws a card is a mana ability
why: It has no target and could add mana, which was enough. It resolves without the stack, draw and all.
rules: [605.1a, 605.3b]
editions: {from: 2014, until: 2026}
players:
  alice: {battlefield: [Darkwater Egg, 2 Mountain], library: [Forest]}
  bob: {}
script:
  - activate: Darkwater Egg
expect:
  stack: []
  objects: {Darkwater Egg: {zone: graveyard}, Forest: {zone: hand}}
  players: {alice: {mana: UB}}
