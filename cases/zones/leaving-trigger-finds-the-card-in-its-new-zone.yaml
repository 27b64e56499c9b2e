id: leaving-trigger-finds-the-card-in-its-new-zone
title: Rancor's trigger finds it in the graveyard and returns it
why: An ability that triggers on a move can act on the card where that move put it.
rules: [400.7e]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]}
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - cast: Disenchant
    targets: [Rancor]
  - resolve: top
  - expect: {objects: {Rancor: {zone: graveyard}}, stack: [{ability: Rancor}]}
  - resolve: all
expect:
  objects: {Rancor: {zone: hand}}
