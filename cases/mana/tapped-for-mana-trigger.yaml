id: tapped-for-mana-trigger
title: Manabarbs notices a land tapped for mana but not one tapped by a spell
why: >-
  Only a mana ability with the tap symbol counts, so the Island hurts and the Forest does not.
rules: [106.12, 106.12a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Island, Manabarbs]
    hand: [Early Frost]
    mana: UU
  bob:
    battlefield: [Forest]
script:
  - cast: Early Frost
    targets: [Forest]
  - resolve: all
  - activate: Island
  - resolve: all
expect:
  objects: {Forest: {tapped: true}}
  players: {alice: {life: 19}, bob: {life: 20}}
