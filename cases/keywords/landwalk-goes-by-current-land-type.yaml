id: landwalk-goes-by-current-land-type
title: A Forest that Evil Presence makes a Swamp lets Bog Wraith through
why: Landwalk looks at the type that a land has now, and not at its printed name.
rules: [702.14c]
editions: {from: 2000}
players:
  alice: {battlefield: [Bog Wraith, Grizzly Bears, {card: Evil Presence, attached_to: Forest}]}
  bob: {battlefield: [Axebane Beast, Forest]}
script:
  - attack: [Bog Wraith, Grizzly Bears]
  - block: {Axebane Beast: Grizzly Bears}
    refuse: [{Axebane Beast: Bog Wraith}]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 17}}
