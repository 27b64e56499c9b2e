id: permanent-without-types-stays
title: An artifact that stops being an artifact stays on the battlefield with no type
why: >-
  It is still a permanent, and Vindicate can destroy it.
rules: [110.4c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Neurok Transmuter, March of the Machines, Urza's Armor, Island, Swamp, 2 Plains]
    hand: [Vindicate]
  bob: {}
script:
  - activate: Neurok Transmuter
    ability: 2
    targets: [Urza's Armor]
    pay: [Island]
  - resolve: all
  - expect: {objects: {Urza's Armor: {zone: battlefield, types: []}}}
  - cast: Vindicate
    targets: [Urza's Armor]
  - resolve: all
expect:
  objects: {Urza's Armor: {zone: graveyard}}
