id: later-grant-beats-removal
title: Flying gained after it was lost is kept
why: >-
  Losing an ability is no prohibition, so the later effect wins.
rules: [113.10c, 101.2a, 113.10]
editions: {from: 2026}
players:
  alice:
    battlefield: [Air Elemental, Forest, Island]
    hand: [Canopy Claws, Jump]
  bob: {}
script:
  - cast: Canopy Claws
    targets: [Air Elemental]
  - resolve: all
  - cast: Jump
    targets: [Air Elemental]
  - resolve: all
expect:
  objects: {Air Elemental: {has: [flying]}}
