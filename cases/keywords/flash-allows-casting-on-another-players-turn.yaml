id: flash-allows-casting-on-another-players-turn
title: A creature with flash can be cast whenever an instant could
why: In Alice's turn Bob can cast the Bear with flash, and not the one without.
rules: [702.8a, 113.6e]
editions: {from: 2026}
players:
  alice: {}
  bob: {battlefield: [2 Forest], hand: [Ashcoat Bear, Grizzly Bears]}
script:
  - {cast: Grizzly Bears, illegal: true}
  - cast: Ashcoat Bear
  - resolve: all
expect:
  objects: {Ashcoat Bear: {zone: battlefield}}
