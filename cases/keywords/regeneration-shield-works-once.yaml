id: regeneration-shield-works-once
title: A regeneration shield waits, saves its creature once, and is gone
why: >-
  Making the shield changes nothing yet. When it is used the creature is tapped and its damage removed, and
  the next destruction is real.
rules: [701.19a, 614.8, 614.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Drudge Skeletons, Swamp]}
  bob:
    battlefield: [2 Mountain]
    hand: [2 Shock]
script:
  - activate: Drudge Skeletons
  - resolve: all
  - expect: {objects: {Drudge Skeletons: {tapped: false}}}
  - cast: Shock
    targets: [Drudge Skeletons]
  - resolve: all
  - expect: {objects: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}}}
  - cast: Shock
    targets: [Drudge Skeletons]
  - resolve: all
expect:
  objects: {Drudge Skeletons: {zone: graveyard}}
