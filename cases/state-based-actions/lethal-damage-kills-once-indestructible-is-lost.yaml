id: lethal-damage-kills-once-indestructible-is-lost
title: A creature with lethal damage dies as soon as it stops being indestructible
why: The damage stayed marked all along, and every check looks at it afresh.
rules: [704.5g, 702.12b]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Plains], hand: [Disenchant]}
  bob:
    battlefield: [{card: Grizzly Bears, damage: 2}, {card: Indestructibility, attached_to: Grizzly Bears}]
script:
  - expect: {objects: {Grizzly Bears: {zone: battlefield}}}
  - cast: Disenchant
    targets: [Indestructibility]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Indestructibility: {zone: graveyard}}
