id: later-setting-aura-beats-an-earlier-spell
title: Grizzly Bears under Scale Up is a 1/1 Wurm after Kasmina's Transmutation
why: >-
  Static abilities and resolved spells share one order of age. The Aura is newer and decides the size, but
  says nothing about creature type.
rules: [613.4b, 613.7, 613.7a]
claims: [layers.setting-timestamp]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Island, 2 Forest]
    hand: [Scale Up, Kasmina's Transmutation]
  bob: {}
script:
  - cast: Scale Up
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Kasmina's Transmutation
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 1/1, subtypes: [Wurm]}}
