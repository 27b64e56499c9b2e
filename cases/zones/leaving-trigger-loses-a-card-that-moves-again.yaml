id: leaving-trigger-loses-a-card-that-moves-again
title: Rancor stays in exile when it is removed from the graveyard in response
why: The trigger can follow the card through one move only.
rules: [400.7, 400.7e]
editions: {from: 2003}
players:
  alice: {battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]}
  bob:
    battlefield: [Plains, 2 Swamp]
    hand: [Disenchant, Cremate]
script:
  - cast: Disenchant
    targets: [Rancor]
  - resolve: top
  - cast: Cremate
    targets: [Rancor]
  - resolve: all
expect:
  objects: {Rancor: {zone: exile}}
