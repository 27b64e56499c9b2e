id: protection-prevents-untargeted-damage
title: Paladin en-Vec takes nothing from Pyroclasm and cannot be hit by Murder
why: >-
  Damage from the named colour is prevented even when nothing is targeted. Each of the two colours is a full
  protection.
rules: [702.16e, 702.16g]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Swamp, Mountain]
    hand: [Pyroclasm, Murder]
  bob: {battlefield: [Paladin en-Vec, Grizzly Bears]}
script:
  - cast: Murder
    targets: [Paladin en-Vec]
    illegal: true
  - cast: Pyroclasm
  - resolve: all
expect:
  objects: {Paladin en-Vec: {zone: battlefield, damage: 0}, Grizzly Bears: {zone: graveyard}}
