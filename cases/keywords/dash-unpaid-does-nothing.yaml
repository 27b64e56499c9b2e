id: dash-unpaid-does-nothing
title: Cast for its mana cost, a creature with dash has no haste and stays
why: Both effects need the dash cost to have been paid.
rules: [702.109a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [Mardu Scout]}
  bob: {}
script:
  - cast: Mardu Scout
  - resolve: all
  - advance: end
expect:
  stack: 0
  objects: {Mardu Scout: {zone: battlefield, lacks: [haste]}}
