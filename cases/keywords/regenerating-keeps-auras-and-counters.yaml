id: regenerating-keeps-auras-and-counters
title: A creature that regenerates keeps its Aura and counter, and nothing sees it die
why: It never leaves the battlefield, so it is the same object and no death trigger fires.
rules: [701.19a, 614.6]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Drudge Skeletons, counters: {+1/+1: 1}}
      - {card: Holy Strength, attached_to: Drudge Skeletons}
      - Swamp
  bob:
    battlefield: [Blood Artist, 3 Swamp]
    hand: [Murder]
script:
  - activate: Drudge Skeletons
  - resolve: all
  - cast: Murder
    targets: [Drudge Skeletons]
  - resolve: top
expect:
  objects: {Drudge Skeletons: {zone: battlefield, pt: 3/4, tapped: true}}
  stack: []
