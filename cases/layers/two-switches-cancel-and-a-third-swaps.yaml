id: two-switches-cancel-and-a-third-swaps
title: A 3/4 is 4/3, 3/4 and 4/3 after one, two and three switches
why: Each switch is an effect of its own and swaps what the one before it left.
rules: [613.4d]
examples: [613.4d/3]
claims: [layers.switch-parity]
editions: {from: 2000}
players:
  alice:
    battlefield: [Axebane Beast, 3 Mountain]
    hand: [3 About Face]
  bob: {}
script:
  - cast: About Face
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 4/3}}}
  - cast: About Face
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 3/4}}}
  - cast: About Face
    targets: [Axebane Beast]
  - resolve: all
expect:
  objects: {Axebane Beast: {pt: 4/3}}
