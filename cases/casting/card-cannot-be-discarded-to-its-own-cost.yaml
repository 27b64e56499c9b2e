id: card-cannot-be-discarded-to-its-own-cost
title: Tormenting Voice cannot be discarded to pay for itself
why: It has left the hand by the time costs are paid, so another card is needed.
rules: [601.2a, 601.2h]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain, Archivist], hand: [Tormenting Voice], library: [Grizzly Bears, 3 Plains]}
  bob: {}
script:
  - cast: Tormenting Voice
    illegal: true
  - activate: Archivist
  - resolve: all
  - cast: Tormenting Voice
expect:
  stack: [Tormenting Voice]
  players: {alice: {hand: 0, graveyard: [Grizzly Bears]}}
