id: twice-that-much-doubles-the-replaced-damage
title: Cut Propulsion has a 1/3 flyer deal 2 damage to itself
why: >-
  The doubled number is the power named by the instruction that is replaced, and that is not carried out as
  well.
rules: [608.2c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Cut Propulsion]}
  bob: {battlefield: [Thieving Magpie]}
script:
  - {cast: Cut Propulsion, targets: [Thieving Magpie]}
  - resolve: top
expect:
  objects: {Thieving Magpie: {zone: battlefield, damage: 2}}
