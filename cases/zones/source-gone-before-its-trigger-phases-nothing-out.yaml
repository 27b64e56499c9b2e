id: source-gone-before-its-trigger-phases-nothing-out
title: Oubliette that is destroyed in response to its trigger phases nothing out
why: >-
  The event that would end it has happened, so the creature stays, and is not tapped either.
rules: [610.4c]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp]
    hand: [Oubliette]
  bob:
    battlefield: [Hill Giant, 2 Plains]
    hand: [Disenchant]
script:
  - cast: Oubliette
  - resolve: top
  - cast: Disenchant
    targets: [Oubliette]
  - resolve: all
expect:
  objects: {Oubliette: {zone: graveyard}, Hill Giant: {phased_out: false, tapped: false}}
