id: later-counter-is-hidden-by-a-setting-effect
title: Without layers, a counter put on a creature that was set to 0/2 does not show
why: Counters are applied ahead of all effects of this kind, even when the counter came last.
rules: [418.5e]
editions: {until: 2003}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Battlegrowth]
  bob: {battlefield: [Sorceress Queen]}
script:
  - activate: Sorceress Queen
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Battlegrowth
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 0/2, counters: {+1/+1: 1}}}}
  - advance: upkeep
expect:
  objects: {Grizzly Bears: {pt: 3/3}}
