id: indestructible-does-not-stop-sacrifice
title: Darksteel Myr is lost to Diabolic Edict
why: Sacrificing a permanent is not destroying it.
rules: [702.12b]
editions: {from: 2014}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Diabolic Edict]
  bob: {battlefield: [Darksteel Myr]}
script:
  - cast: Diabolic Edict
    targets: [bob]
  - resolve: all
expect:
  objects: {Darksteel Myr: {zone: graveyard}}
