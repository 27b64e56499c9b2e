id: regeneration-does-not-stop-sacrifice
title: Drudge Skeletons is lost to Diabolic Edict despite its shield
why: The shield replaces destruction, and a sacrifice is not one.
rules: [701.19a]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Swamp]
    hand: [Diabolic Edict]
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - activate: Drudge Skeletons
  - resolve: all
  - cast: Diabolic Edict
    targets: [bob]
  - resolve: all
expect:
  objects: {Drudge Skeletons: {zone: graveyard}}
