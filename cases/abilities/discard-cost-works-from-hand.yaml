id: discard-cost-works-from-hand
title: An ability that discards its own card works in the hand
why: >-
  The cost could not be paid on the battlefield.
rules: [113.6j]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Barkhide Mauler]
  bob: {}
script:
  - activate: Barkhide Mauler
  - resolve: all
expect:
  objects: {Barkhide Mauler: {zone: graveyard}}
  players: {alice: {hand: [Plains]}}
