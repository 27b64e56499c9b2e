id: activator-keeps-priority-on-opponents-turn
title: A nonactive player who activates an ability keeps priority, and its source stays put
why: >-
  The ability goes on the stack by itself, without its card, and has no effect yet. Its controller may act
  again.
rules: [117.1b, 117.3c, 602.2a, 405.1]
editions: {from: 2000}
start: {step: upkeep}
players:
  alice: {}
  bob: {battlefield: [Prodigal Sorcerer]}
script:
  - pass: alice
  - activate: Prodigal Sorcerer
    targets: [alice]
expect:
  priority: bob
  step: upkeep
  stack: [{ability: Prodigal Sorcerer}]
  objects: {Prodigal Sorcerer: {zone: battlefield, tapped: true}}
