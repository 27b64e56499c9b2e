id: replaced-death-is-not-seen-by-other-permanents
title: A creature that is exiled instead of dying does not trigger Blood Artist
why: The replaced event never takes place. The creature goes straight to exile, and nothing sees a death.
rules: [614.1a, 614.6]
editions: {from: 2000}
players:
  alice:
    battlefield: [Leyline of the Void, Blood Artist, 3 Swamp]
    hand: [Murder]
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Murder
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: exile}, Murder: {zone: graveyard}}
  stack: []
