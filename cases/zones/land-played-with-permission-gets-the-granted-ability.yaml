id: land-played-with-permission-gets-the-granted-ability
title: A land played through Serra Paragon is exiled when it is destroyed
why: >-
  The effect that let the land be played can follow it onto the battlefield, and gives it the ability there.
rules: [400.7i, 611.3d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Serra Paragon, 3 Mountain]
    hand: [Stone Rain]
    graveyard: [Forest]
  bob: {}
script:
  - play: Forest
  - cast: Stone Rain
    targets: [Forest]
  - resolve: all
expect:
  objects: {Forest: {zone: exile}}
  players: {alice: {life: 22}}
