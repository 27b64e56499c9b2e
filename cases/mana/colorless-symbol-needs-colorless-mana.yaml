id: colorless-symbol-needs-colorless-mana
title: Colored mana cannot pay a colorless symbol
why: >-
  Colorless is a type of mana of its own, and the Wastes makes it.
rules: [107.4c, 106.1b]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest, Hill Giant]
    hand: [Spatial Contortion, Wastes]
  bob: {}
script:
  - cast: Spatial Contortion
    targets: [Hill Giant]
    illegal: true
  - play: Wastes
  - cast: Spatial Contortion
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
