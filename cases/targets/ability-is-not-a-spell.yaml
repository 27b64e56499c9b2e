id: ability-is-not-a-spell
title: An ability is countered by Stifle and not by Counterspell
why: >-
  On the stack it is an object, but no spell.
rules: [113.9, 113.1c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Prodigal Sorcerer]
  bob:
    battlefield: [2 Island]
    hand: [Counterspell, Stifle]
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
  - cast: Counterspell
    targets: [{ability: Prodigal Sorcerer}]
    illegal: true
  - cast: Stifle
    targets: [{ability: Prodigal Sorcerer}]
  - resolve: all
expect:
  players: {bob: {life: 20}}
