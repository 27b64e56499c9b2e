id: hexproof-in-response-foils-a-spell
title: Murder fails when its target gains hexproof in response
why: The target is checked again on resolution, and by then the opponent may not target it.
rules: [702.11b, 608.2b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Ranger's Guile]
  bob:
    battlefield: [3 Swamp]
    hand: [Murder]
script:
  - cast: Murder
    targets: [Grizzly Bears]
  - cast: Ranger's Guile
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}, Murder: {zone: graveyard}}
