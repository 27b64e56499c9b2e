id: regeneration-and-indestructible-survive-destroy-effects
title: Day of Judgment spares a shielded creature and an indestructible one
why: >-
  Both abilities answer destruction, whether it comes from damage or from a spell. The creature with neither
  dies.
rules: [701.19a, 702.12b]
claims: [faq.destroy-saved]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Plains], hand: [Day of Judgment]}
  bob: {battlefield: [Drudge Skeletons, Darksteel Myr, Grizzly Bears, Swamp]}
script:
  - cast: Day of Judgment
  - activate: Drudge Skeletons
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Drudge Skeletons: {zone: battlefield, tapped: true}
    Darksteel Myr: {zone: battlefield, tapped: false}
