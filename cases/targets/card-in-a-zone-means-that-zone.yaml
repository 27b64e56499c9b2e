id: card-in-a-zone-means-that-zone
title: A creature card in a graveyard cannot be found in exile or on the battlefield
why: >-
  Raise Dead names the zone in which it looks.
rules: [109.2a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp, Hill Giant]
    hand: [Raise Dead]
    graveyard: [Craw Wurm]
    exile: [Grizzly Bears]
  bob: {}
script:
  - cast: Raise Dead
    targets: [Hill Giant]
    illegal: true
  - cast: Raise Dead
    targets: [Grizzly Bears]
    illegal: true
  - cast: Raise Dead
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: hand}}
