id: creature-means-a-permanent
title: A spell that targets a creature cannot target a creature card or spell
why: >-
  Without a word on zones, only the battlefield is meant.
rules: [109.2, 115.2, 403.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest, Hill Giant]
    hand: [Grizzly Bears]
    graveyard: [Craw Wurm]
  bob:
    battlefield: [Island]
    hand: [Unsummon]
script:
  - cast: Grizzly Bears
  - cast: Unsummon
    targets: [Grizzly Bears]
    illegal: true
  - cast: Unsummon
    targets: [Craw Wurm]
    illegal: true
  - cast: Unsummon
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: hand}}
