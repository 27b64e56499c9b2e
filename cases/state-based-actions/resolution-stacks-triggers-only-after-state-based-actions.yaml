id: resolution-stacks-triggers-only-after-state-based-actions
title: A trigger from a resolving ability waits for the death that the ability causes
why: >-
  Spirit Link triggers during the resolution and Onulet in the check after it. They go on the stack as one
  batch, the active player's first.
rules: [704.3, 603.3b, 117.3b]
claims: [cr704.resolution-order]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Onulet, damage: 1}]}
  bob: {battlefield: [Prodigal Sorcerer, {card: Spirit Link, attached_to: Prodigal Sorcerer}]}
script:
  - activate: Prodigal Sorcerer
    targets: [Onulet]
  - resolve: top
expect:
  objects: {Onulet: {zone: graveyard}}
  stack: [{ability: Spirit Link}, {ability: Onulet}]
  priority: alice
