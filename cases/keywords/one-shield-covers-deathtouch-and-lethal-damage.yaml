id: one-shield-covers-deathtouch-and-lethal-damage
title: One regeneration saves Drudge Skeletons from Typhoid Rats
why: >-
  The damage is lethal and has deathtouch as well, but the two make a single destruction, which one shield
  replaces.
rules: [701.19a, 704.7]
editions: {from: 2014}
players:
  alice: {battlefield: [Typhoid Rats]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - attack: [Typhoid Rats]
  - block: {Drudge Skeletons: Typhoid Rats}
  - activate: Drudge Skeletons
  - resolve: all
  - advance: end_combat
expect:
  objects: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}, Typhoid Rats: {zone: graveyard}}
