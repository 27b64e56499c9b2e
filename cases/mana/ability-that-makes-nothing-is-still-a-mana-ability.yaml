id: ability-that-makes-nothing-is-still-a-mana-ability
title: Gaea's Cradle without creatures is still a mana ability
why: >-
  It could make mana in another game state, so Suppression Field does not tax it and it does not use the
  stack.
rules: [605.2]
examples: [605.2/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Gaea's Cradle]
  bob:
    battlefield: [Suppression Field]
script:
  - activate: Gaea's Cradle
expect:
  stack: []
  objects: {Gaea's Cradle: {tapped: true}}
  players: {alice: {mana: ''}}
