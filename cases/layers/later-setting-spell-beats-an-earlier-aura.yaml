id: later-setting-spell-beats-an-earlier-aura
title: Grizzly Bears under Kasmina's Transmutation is 6/4 after Scale Up
why: Both effects set power and toughness, so the newer one is applied second and its numbers stand.
rules: [613.4b, 613.7, 613.7b]
claims: [layers.setting-timestamp]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Scale Up]
  bob: {battlefield: [{card: Kasmina's Transmutation, attached_to: Grizzly Bears}]}
script:
  - expect: {objects: {Grizzly Bears: {pt: 1/1}}}
  - cast: Scale Up
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 6/4, subtypes: [Wurm]}}
