id: target-stays-when-there-is-no-other
title: Deflection leaves a spell alone that has no other legal target
why: >-
  The black creature is no legal target for Doom Blade, so the first stays.
rules: [115.7a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp, Scathe Zombies]
    hand: [Doom Blade]
  bob:
    battlefield: [4 Island, Hill Giant]
    hand: [Deflection]
script:
  - cast: Doom Blade
    targets: [Hill Giant]
  - cast: Deflection
    targets: [Doom Blade]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
