id: monarch-is-taken-by-combat-damage
title: Combat damage to the monarch hands the crown to the creature's controller
why: It is a triggered ability, so Bob is the monarch until it resolves.
rules: [725.2, 725.3]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {designations: {monarch: true}}
script:
  - attack: [Grizzly Bears]
  - advance: combat_damage
  - expect: {stack: 1, players: {bob: {life: 18, designations: {monarch: true}}}}
  - resolve: all
expect:
  players: {alice: {designations: {monarch: true}}, bob: {designations: {monarch: false}}}
