id: finality-counter-does-not-stop-a-return-to-hand
title: A creature with a finality counter can be returned to hand
why: Only the trip to a graveyard is replaced.
rules: [122.1h]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {finality: 1}}, Island], hand: [Unsummon]}
  bob: {}
script:
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: hand}}
