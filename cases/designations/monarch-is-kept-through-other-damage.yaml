id: monarch-is-kept-through-other-damage
title: A creature's damage outside combat does not take the crown
why: Only combat damage triggers the ability.
rules: [725.2]
editions: {from: 2026}
players:
  alice: {battlefield: [Prodigal Sorcerer]}
  bob: {designations: {monarch: true}}
script:
  - {activate: Prodigal Sorcerer, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 19, designations: {monarch: true}}}
