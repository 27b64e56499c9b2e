id: untargeted-spell-reaches-shroud
title: A spell without targets affects a creature with shroud
why: >-
  Pyroclasm damages creatures without targeting them.
rules: [115.10]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Pyroclasm]
  bob:
    battlefield: [Elvish Lookout]
script:
  - cast: Pyroclasm
  - resolve: all
expect:
  objects: {Elvish Lookout: {zone: graveyard}}
