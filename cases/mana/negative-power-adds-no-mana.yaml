id: negative-power-adds-no-mana
title: Viridian Joiner with negative power adds no mana
why: >-
  An amount of mana below zero counts as zero.
rules: [107.1b]
examples: [107.1b/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Viridian Joiner, Forest]
    hand: [Shrink]
  bob: {}
script:
  - cast: Shrink
    targets: [Viridian Joiner]
    pay: [Forest]
  - resolve: all
  - activate: Viridian Joiner
expect:
  objects: {Viridian Joiner: {power: -4, tapped: true}}
  players: {alice: {mana: ''}}
