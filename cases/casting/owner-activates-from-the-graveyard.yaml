id: owner-activates-from-the-graveyard
title: An ability of a card in a graveyard can be activated only by its owner
why: Such a card has no controller, so its owner stands in.
rules: [602.2]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Swamp]}
  bob: {battlefield: [2 Swamp], graveyard: [Reassembling Skeleton]}
script:
  - activate: Reassembling Skeleton
    by: alice
    illegal: true
  - activate: Reassembling Skeleton
    by: bob
  - resolve: all
expect:
  objects: {Reassembling Skeleton: {zone: battlefield, controller: bob, tapped: true}}
