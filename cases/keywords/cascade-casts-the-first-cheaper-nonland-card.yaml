id: cascade-casts-the-first-cheaper-nonland-card
title: Cascade passes over lands and equal costs to cast a cheaper card
why: >-
  The Giant costs as much as the Elf. The Bears are cast and resolve first, and the cards above them go to
  the bottom.
rules: [702.85a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Plains, Hill Giant, Grizzly Bears, Swamp]
  bob: {}
script:
  - cast: Bloodbraid Elf
  - {resolve: top, choices: [{may: true}]}
expect:
  stack: [Grizzly Bears, Bloodbraid Elf]
  players: {alice: {exile: [], library: 3, library_top: [Swamp]}}
