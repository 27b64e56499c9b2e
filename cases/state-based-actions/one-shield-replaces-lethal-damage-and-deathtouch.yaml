id: one-shield-replaces-lethal-damage-and-deathtouch
title: One regeneration shield covers damage that is both lethal and from deathtouch
why: Two checks would destroy the Skeletons at the same moment, and one replacement answers both.
rules: [704.7, 704.5h]
editions: {from: 2014}
players:
  alice: {battlefield: [Typhoid Rats]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - attack: [Typhoid Rats]
  - block: {Drudge Skeletons: Typhoid Rats}
  - activate: Drudge Skeletons
  - advance: main2
expect:
  objects:
    Typhoid Rats: {zone: graveyard}
    Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}
