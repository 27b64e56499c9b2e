id: prevention-first-leaves-nothing-to-double
title: A creature's controller prevents 3 damage before Furnace of Rath can double it
why: >-
  Prevention and replacement effects are ordered together by the affected creature's controller. With all
  the damage prevented, the Furnace no longer applies.
rules: [616.1, 616.1f]
editions: {from: 2003}
players:
  alice:
    battlefield: [Furnace of Rath, Mountain]
    hand: [Lightning Bolt]
  bob:
    battlefield: [Grizzly Bears, Plains]
    hand: [Mending Hands]
script:
  - cast: Mending Hands
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Lightning Bolt
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{pick: [Mending Hands], by: bob}]
expect:
  objects: {Grizzly Bears: {zone: battlefield, damage: 0}}
