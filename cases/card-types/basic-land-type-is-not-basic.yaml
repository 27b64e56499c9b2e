id: basic-land-type-is-not-basic
title: A land with basic land types is nonbasic without the supertype
why: >-
  Wasteland can destroy the Taiga and not the Forest.
rules: [205.4c, 305.8]
editions: {from: 2026}
players:
  alice:
    battlefield: [Wasteland]
  bob:
    battlefield: [Taiga, Forest]
script:
  - activate: Wasteland
    targets: [Forest]
    ability: 2
    illegal: true
  - activate: Wasteland
    targets: [Taiga]
    ability: 2
  - resolve: all
expect:
  objects: {Wasteland: {zone: graveyard}, Taiga: {zone: graveyard}}
