id: library-keeps-its-order
title: A creature put on top of a library is drawn first, and then the old top card
why: Adding a card does not disturb the order of the others.
rules: [400.5]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, 6 Island]
    hand: [Time Ebb, Divination]
    library: [Hill Giant, Craw Wurm, Gray Ogre]
  bob: {}
script:
  - cast: Time Ebb
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Divination
  - resolve: all
expect:
  players: {alice: {hand: [Grizzly Bears, Hill Giant], library: [Craw Wurm, Gray Ogre]}}
