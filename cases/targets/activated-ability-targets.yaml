id: activated-ability-targets
title: An activated ability cannot aim at a creature with shroud
why: >-
  Its target is chosen as it is activated, and must be legal.
rules: [115.1c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Prodigal Sorcerer]
  bob:
    battlefield: [Elvish Lookout, Hill Giant]
script:
  - activate: Prodigal Sorcerer
    targets: [Elvish Lookout]
    illegal: true
  - activate: Prodigal Sorcerer
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {damage: 1}}
