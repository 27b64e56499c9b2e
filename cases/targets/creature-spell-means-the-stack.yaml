id: creature-spell-means-the-stack
title: A creature spell is found only on the stack
why: >-
  The Giant has resolved and is a spell no more.
rules: [109.2b, 112.1]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest, Hill Giant]
    hand: [Grizzly Bears]
  bob:
    battlefield: [2 Island]
    hand: [Essence Scatter]
script:
  - cast: Grizzly Bears
  - cast: Essence Scatter
    targets: [Hill Giant]
    illegal: true
  - cast: Essence Scatter
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
