id: ability-granted-with-permission-stays-on-the-permanent
title: A creature cast through Serra Paragon keeps the granted ability when the Paragon is gone
why: >-
  The ability given to the spell passes to the permanent, and has no end although a static ability gave it.
rules: [400.7b, 611.3d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Serra Paragon, 2 Forest]
    graveyard: [Grizzly Bears]
  bob:
    battlefield: [2 Swamp, 2 Mountain]
    hand: [Murder, Shock]
script:
  - cast: Grizzly Bears
  - resolve: all
  - cast: Murder
    targets: [Serra Paragon]
  - resolve: all
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Serra Paragon: {zone: graveyard}, Grizzly Bears: {zone: exile}}
  players: {alice: {life: 22}}
