id: each-player-sacrifices-at-the-same-moment
title: A creature sacrificed to Innocent Blood sees the opponent's creature die with it
why: >-
  The players choose in turn, but the sacrifices are one event. Blood Artist triggers for both, though its
  controller chose first.
rules: [101.4]
editions: {from: 2003}
players:
  alice: {battlefield: [Blood Artist, Hill Giant, Swamp], hand: [Innocent Blood]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - cast: Innocent Blood
  - resolve: all
    choices:
      - {pick: [Blood Artist], by: alice}
      - {pick: [Grizzly Bears], by: bob}
      - {targets: [bob], times: 2}
expect:
  objects: {Blood Artist: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 22}, bob: {life: 18}}
