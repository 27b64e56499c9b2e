id: later-setting-effect-overwrites-only-what-it-sets
title: Singing Tree after Scale Up leaves a 0/4
why: Every setting effect is applied in turn, and the later one replaces only the power.
rules: [613.4b, 613.7b]
claims: [layers.setting-one-value, layers.setting-timestamp]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Scale Up]
  bob: {battlefield: [Singing Tree]}
script:
  - cast: Scale Up
    targets: [Grizzly Bears]
  - resolve: all
  - attack: [Grizzly Bears]
  - activate: Singing Tree
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 0/4}}
