id: regeneration-replaces-lethal-damage
title: A regeneration shield saves a creature from lethal damage
why: >-
  Lethal damage destroys, and that is what a shield replaces. The creature stays, tapped and with its damage
  wiped.
rules: [704.5g, 701.19a]
claims: [sbe.lethal-regenerates, faq.destroy-saved]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - cast: Shock
    targets: [Drudge Skeletons]
  - activate: Drudge Skeletons
  - resolve: all
expect:
  objects: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}}
