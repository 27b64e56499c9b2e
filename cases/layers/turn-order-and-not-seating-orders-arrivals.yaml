id: turn-order-and-not-seating-orders-arrivals
title: In Bob's turn, Alice's Levitation is newer than his Gravity Sphere that enters with it
why: >-
  The active player's permanents get the earlier timestamps, wherever that player sits, and nobody has a
  choice.
rules: [613.7m]
editions: {from: 2026}
start: {active: bob}
players:
  alice: {battlefield: [Grizzly Bears], graveyard: [Levitation]}
  bob: {battlefield: [6 Plains], hand: [Open the Vaults], graveyard: [Gravity Sphere]}
script:
  - cast: Open the Vaults
  - resolve: top
expect:
  objects: {Grizzly Bears: {has: [flying]}}
