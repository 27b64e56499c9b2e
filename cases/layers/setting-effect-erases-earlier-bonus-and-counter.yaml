id: setting-effect-erases-earlier-bonus-and-counter
title: Without layers, a 2/2 with a counter and +3/+3 that is set to 0/2 is 0/2
why: >-
  Counters are added to the printed values, and other effects follow from oldest to newest. The newest sets
  both numbers, so nothing earlier shows.
rules: [418.5c, 418.5e]
editions: {until: 2003}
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
  objects: {Grizzly Bears: {pt: 0/2, counters: {+1/+1: 1}}}
