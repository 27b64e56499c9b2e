id: regeneration-shield-ends-with-the-turn
title: An unused regeneration shield does not help in the next turn
why: The shield lasts only for the turn in which it was made.
rules: [701.19a, 614.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Drudge Skeletons, Swamp]}
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - activate: Drudge Skeletons
  - resolve: all
  - advance: upkeep
  - cast: Shock
    targets: [Drudge Skeletons]
  - resolve: all
expect:
  objects: {Drudge Skeletons: {zone: graveyard}}
