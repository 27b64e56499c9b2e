id: graveyard-ability-works-only-there
title: Reassembling Skeleton's ability works only in the graveyard
why: >-
  It moves the card out of the graveyard, so that is where it functions.
rules: [113.6m, 113.6b]
examples: [113.6m/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Swamp, {card: Reassembling Skeleton, as: alive}]
    graveyard: [{card: Reassembling Skeleton, as: dead}]
  bob: {}
script:
  - activate: alive
    illegal: true
  - activate: dead
  - resolve: all
expect:
  objects: {dead: {zone: battlefield, tapped: true}}
