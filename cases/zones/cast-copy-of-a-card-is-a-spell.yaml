id: cast-copy-of-a-card-is-a-spell
title: The copy that Isochron Scepter casts triggers Guttersnipe
why: >-
  It is an instant spell like any other.
rules: [112.1b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Guttersnipe, 4 Mountain]
    hand: [Isochron Scepter, Fog]
  bob: {}
script:
  - cast: Isochron Scepter
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Fog], optional: true}]
  - activate: Isochron Scepter
  - resolve: all
    choices: [{may: true}, {may: true, optional: true}]
expect:
  objects: {Fog: {zone: exile}}
  players: {bob: {life: 18}}
