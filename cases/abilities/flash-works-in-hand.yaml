id: flash-works-in-hand
title: An ability on when a card can be cast works in the hand
why: >-
  The Bear with flash is cast in the other player's turn, and the one without is not.
rules: [113.6e]
editions: {from: 2026}
players:
  alice: {}
  bob:
    battlefield: [2 Forest]
    hand: [Ashcoat Bear, Grizzly Bears]
script:
  - cast: Grizzly Bears
    illegal: true
  - cast: Ashcoat Bear
  - resolve: all
expect:
  objects: {Ashcoat Bear: {zone: battlefield}}
