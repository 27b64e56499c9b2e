id: cascade-card-that-is-declined-goes-to-the-bottom
title: A card that cascade finds need not be cast
why: The Bears are declined and go to the bottom, and cascade looks no further.
rules: [702.85a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, 2 Forest], hand: [Bloodbraid Elf], library: [Grizzly Bears, Goblin Piker]}
  bob: {}
script:
  - cast: Bloodbraid Elf
  - {resolve: all, choices: [{may: false}]}
expect:
  players: {alice: {exile: [], library_top: [Goblin Piker, Grizzly Bears]}}
