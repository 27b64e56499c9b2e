id: offering-spills-other-colors-into-generic-mana
title: Coloured mana that the spell does not cost comes off its generic part
why: The offered Changeling costs {1}{G}. The Patron has no {G}, so {2}{R}{R} is left.
rules: [702.48c]
editions: {from: 2026}
players:
  alice: {battlefield: [Woodland Changeling, 4 Mountain], hand: [Patron of the Akki]}
  bob: {}
script:
  - {cast: Patron of the Akki, costs: [offering], choices: [{pick: [Woodland Changeling], optional: true}]}
  - resolve: all
expect:
  objects: {Patron of the Akki: {zone: battlefield}, Woodland Changeling: {zone: graveyard}}
  count: [{name: Mountain, tapped: true, is: 4}]
