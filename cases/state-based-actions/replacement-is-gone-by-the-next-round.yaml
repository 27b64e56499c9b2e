id: replacement-is-gone-by-the-next-round
title: The Aura on a dying Samurai of the Pale Curtain goes to the graveyard, not to exile
why: The Aura leaves one round after its host, when the Samurai's effect no longer exists.
rules: [704.3, 704.5m]
editions: {from: 2014}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob:
    battlefield: [Samurai of the Pale Curtain, {card: Flight, attached_to: Samurai of the Pale Curtain}]
script:
  - cast: Shock
    targets: [Samurai of the Pale Curtain]
  - resolve: top
expect:
  objects: {Samurai of the Pale Curtain: {zone: exile}, Flight: {zone: graveyard}}
