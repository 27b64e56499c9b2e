id: card-exiled-again-is-a-new-object
title: Oblivion Ring does not return a card that was exiled anew from exile
why: >-
  Leyline of the Void turns the move to the graveyard into a second exiling. The card stays in the zone but
  is no longer the one that the Ring exiled.
rules: [400.8, 406.7]
editions: {from: 2014}
players:
  alice:
    battlefield: [Leyline of the Void, 6 Plains]
    hand: [Oblivion Ring, Pull from Eternity, Disenchant]
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Oblivion Ring
  - resolve: all
    choices: [{targets: [Grizzly Bears]}]
  - cast: Pull from Eternity
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Disenchant
    targets: [Oblivion Ring]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: exile}, Oblivion Ring: {zone: graveyard}}
