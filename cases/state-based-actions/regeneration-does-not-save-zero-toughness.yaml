id: regeneration-does-not-save-zero-toughness
title: A regenerating 1/1 that gets -1/-1 dies
why: >-
  A toughness of exactly 0 sends a creature to the graveyard without destroying it, so its shield goes
  unused.
rules: [704.5f]
claims: [faq.zero-regeneration]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Swamp], hand: [Nausea]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - cast: Nausea
  - activate: Drudge Skeletons
  - resolve: all
expect:
  objects: {Drudge Skeletons: {zone: graveyard}}
  sba_rounds: [{zero-toughness: [Drudge Skeletons]}]
