id: indestructible-survives-destruction-and-damage
title: Darksteel Myr survives Murder and Lightning Bolt, with the damage marked
why: It cannot be destroyed by an effect or by lethal damage, but the damage is still dealt.
rules: [702.12b]
editions: {from: 2014}
players:
  alice:
    battlefield: [2 Swamp, 2 Mountain]
    hand: [Murder, Lightning Bolt]
  bob: {battlefield: [Darksteel Myr]}
script:
  - cast: Murder
    targets: [Darksteel Myr]
  - resolve: all
  - cast: Lightning Bolt
    targets: [Darksteel Myr]
  - resolve: all
expect:
  objects: {Darksteel Myr: {zone: battlefield, damage: 3, tapped: false}}
