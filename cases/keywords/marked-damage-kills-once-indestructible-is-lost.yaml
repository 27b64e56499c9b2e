id: marked-damage-kills-once-indestructible-is-lost
title: Darksteel Myr with lethal damage dies when it loses its abilities
why: The damage stayed marked all along, and the next check no longer passes over it.
rules: [702.12b, 120.6]
editions: {from: 2014}
players:
  alice:
    battlefield: [Plains, 2 Mountain]
    hand: [Shock, Humble]
  bob: {battlefield: [Darksteel Myr]}
script:
  - cast: Shock
    targets: [Darksteel Myr]
  - resolve: all
  - expect: {objects: {Darksteel Myr: {zone: battlefield}}}
  - cast: Humble
    targets: [Darksteel Myr]
  - resolve: all
expect:
  objects: {Darksteel Myr: {zone: graveyard}}
