id: creatures-in-combat-deal-their-power
title: An attacker and its blocker each deal damage equal to their power
why: Combat damage is measured by power, on both sides, and toughness plays no part in the amount.
rules: [120.2a, 120.3e]
editions: {from: 2000}
players:
  alice: {battlefield: [Axebane Beast]}
  bob: {battlefield: [Thieving Magpie]}
script:
  - attack: [Axebane Beast]
  - block: {Thieving Magpie: Axebane Beast}
  - advance: end_combat
expect:
  objects: {Axebane Beast: {damage: 1}, Thieving Magpie: {zone: graveyard}}
