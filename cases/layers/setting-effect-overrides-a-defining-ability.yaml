id: setting-effect-overrides-a-defining-ability
title: Sorceress Queen makes Maro 0/2, and a larger hand does not change that
why: >-
  Maro's own ability is worked out first and the setting effect replaces its result, each time the hand
  changes.
rules: [613.4a, 613.4b]
claims: [layers.defining, layers.setting]
editions: {from: 2000}
players:
  alice:
    battlefield: [Maro, Sorceress Queen, 3 Island]
    hand: [Divination, 2 Plains]
  bob: {}
script:
  - expect: {objects: {Maro: {pt: 3/3}}}
  - activate: Sorceress Queen
    targets: [Maro]
  - resolve: all
  - cast: Divination
  - resolve: all
expect:
  objects: {Maro: {pt: 0/2}}
  players: {alice: {hand: 4}}
