id: colored-artifact-has-its-color
title: Sunlance cannot target a white artifact creature but can a colorless one
why: >-
  Being an artifact says nothing about color.
rules: [301.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [Plains]
    hand: [Sunlance]
  bob:
    battlefield: [Porcelain Legionnaire, Ornithopter]
script:
  - cast: Sunlance
    targets: [Porcelain Legionnaire]
    illegal: true
  - cast: Sunlance
    targets: [Ornithopter]
  - resolve: all
expect:
  objects: {Ornithopter: {zone: graveyard}}
