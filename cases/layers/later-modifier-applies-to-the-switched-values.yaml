id: later-modifier-applies-to-the-switched-values
title: Without layers, a switched 3/4 that then gets +1/+2 is 5/5
why: >-
  A switch is ordered by age like any other effect, so a later bonus is added to the swapped numbers as they
  stand.
rules: [418.5c]
editions: {until: 2003}
players:
  alice:
    battlefield: [Axebane Beast, Plains, Mountain]
    hand: [About Face, Holy Strength]
  bob: {}
script:
  - cast: About Face
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 4/3}}}
  - cast: Holy Strength
    targets: [Axebane Beast]
  - resolve: all
expect:
  objects: {Axebane Beast: {pt: 5/5}}
