id: landwalk-looks-only-at-the-defenders-lands
title: Bog Wraith can be blocked when only the attacker has a Swamp
why: The attacking player's lands, and the defender's lands of other types, do not count.
rules: [702.14c]
editions: {from: 2000}
players:
  alice: {battlefield: [Bog Wraith, Swamp]}
  bob: {battlefield: [Axebane Beast, Forest]}
script:
  - attack: [Bog Wraith]
  - block: {Axebane Beast: Bog Wraith}
  - advance: end_combat
expect:
  objects: {Axebane Beast: {damage: 3}, Bog Wraith: {zone: graveyard}}
  players: {bob: {life: 20}}
