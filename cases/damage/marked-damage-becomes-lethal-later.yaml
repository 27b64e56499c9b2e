id: marked-damage-becomes-lethal-later
title: A damaged creature dies when it loses Glorious Anthem's bonus
why: >-
  It is not the damage that destroys, but a check that keeps comparing it with toughness. That check can
  succeed long after the damage was dealt.
rules: [120.5, 120.6]
editions: {from: 2000}
players:
  alice:
    battlefield: [Plains, 2 Mountain]
    hand: [Shock, Disenchant]
  bob: {battlefield: [Grizzly Bears, Glorious Anthem]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {zone: battlefield, damage: 2}}}
  - cast: Disenchant
    targets: [Glorious Anthem]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Glorious Anthem: {zone: graveyard}}
