id: negative-toughness-between-layers-does-not-kill
title: A 0/1 with -2/-2 survives on its three counters
why: >-
  Part of the way through, the toughness is below 0. The counters bring it back up before anything looks at
  it.
rules: [613.4b, 613.4c, 613.5]
claims: [layers.end-result]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 3}}]}
  bob:
    battlefield: [Plains, 2 Swamp]
    hand: [Disfigure, Humble]
script:
  - cast: Disfigure
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Humble
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 1/2}}
