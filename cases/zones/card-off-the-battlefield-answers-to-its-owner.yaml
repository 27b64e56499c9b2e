id: card-off-the-battlefield-answers-to-its-owner
title: A stolen creature's card is its owner's again in the graveyard
why: >-
  It has no controller there, so its owner is the one who may activate its ability.
rules: [108.4a, 108.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Reassembling Skeleton, owner: bob}, Viscera Seer, 2 Swamp]
  bob:
    battlefield: [2 Swamp]
script:
  - activate: Viscera Seer
    choices: [{pick: [Reassembling Skeleton]}]
  - resolve: all
    choices: [{pick: []}]
  - activate: Reassembling Skeleton
    by: alice
    illegal: true
  - activate: Reassembling Skeleton
    by: bob
  - resolve: all
expect:
  objects: {Reassembling Skeleton: {zone: battlefield, controller: bob}}
