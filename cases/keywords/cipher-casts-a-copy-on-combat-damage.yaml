id: cipher-casts-a-copy-on-combat-damage
title: A card encoded on a creature is copied when that creature hits a player
why: Bob loses 3 to the card, 2 to the Bears and 3 to the copy. The card stays in exile.
rules: [702.99a, 702.99b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Swamp, Grizzly Bears], hand: [Shadow Slice]}
  bob: {}
script:
  - {cast: Shadow Slice, targets: [bob]}
  - {resolve: all, choices: [{may: true}]}
  - attack: [Grizzly Bears]
  - {advance: end_combat, choices: [{may: true}, {may: true, optional: true}]}
expect:
  objects: {Shadow Slice: {zone: exile}}
  players: {bob: {life: 12}}
