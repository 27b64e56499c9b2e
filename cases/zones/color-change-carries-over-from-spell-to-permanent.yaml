id: color-change-carries-over-from-spell-to-permanent
title: A creature spell that is made black resolves into a black creature
why: A change to a permanent spell's characteristics is one of the few things that survive a change of zone.
rules: [400.7a]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Grizzly Bears]
  bob:
    battlefield: [Swamp]
    hand: [Deathlace]
script:
  - cast: Grizzly Bears
  - cast: Deathlace
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, colors: [black]}}
