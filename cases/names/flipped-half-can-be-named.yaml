id: flipped-half-can-be-named
title: Pithing Needle that names a flipped half stops that half's ability
why: >-
  The other name of a flip card may be chosen.
rules: [201.4c]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Budoka Gardener, designations: {flipped: true}}, 7 Forest]
    hand: [Pithing Needle]
  bob: {}
script:
  - activate: Budoka Gardener
    legal: true
  - cast: Pithing Needle
  - resolve: top
    choices: [{name: 'Dokai, Weaver of Life'}]
  - activate: Budoka Gardener
    illegal: true
expect:
  objects: {Pithing Needle: {zone: battlefield}}
