id: counter-added-after-a-switch-is-switched-too
title: A switched 3/4 with a +0/+1 counter and a later Holy Strength is 7/4
why: >-
  The counter and the Aura both raise the unswitched values, to 4/7, and only then are the two numbers
  swapped.
rules: [613.4c, 613.4d]
claims: [layers.switching, layers.counters]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Axebane Beast, counters: {+0/+1: 1}}, Plains, Mountain]
    hand: [About Face, Holy Strength]
  bob: {}
script:
  - cast: About Face
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 5/3}}}
  - cast: Holy Strength
    targets: [Axebane Beast]
  - resolve: all
expect:
  objects: {Axebane Beast: {pt: 7/4}}
