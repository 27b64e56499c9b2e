id: setting-effect-after-a-switch-is-switched-too
title: A switched creature that is set to 0/2 is 2/0 and dies
why: The older switch is still applied last, and turns the new power of 0 into toughness.
rules: [613.4b, 613.4d]
claims: [layers.switching]
editions: {from: 2014}
players:
  alice:
    battlefield: [Axebane Beast, Mountain]
    hand: [About Face]
  bob: {battlefield: [Sorceress Queen]}
script:
  - cast: About Face
    targets: [Axebane Beast]
  - resolve: all
  - activate: Sorceress Queen
    targets: [Axebane Beast]
  - resolve: all
expect:
  objects: {Axebane Beast: {zone: graveyard}}
