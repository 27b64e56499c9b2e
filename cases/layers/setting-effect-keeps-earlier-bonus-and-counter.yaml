id: setting-effect-keeps-earlier-bonus-and-counter
title: A 2/2 with a counter gets +3/+3, is set to 0/2, and is 4/6
why: Setting comes before bonuses and counters whatever the order of events, so both are added to the 0/2.
rules: [613.4, 613.4b, 613.4c]
claims: [layers.setting, layers.modifying, layers.counters]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Forest]
    hand: [Giant Growth]
  bob: {battlefield: [Sorceress Queen]}
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 6/6}}}
  - activate: Sorceress Queen
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/6}}
