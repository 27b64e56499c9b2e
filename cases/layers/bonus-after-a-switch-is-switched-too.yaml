id: bonus-after-a-switch-is-switched-too
title: Axebane Beast is 11/4 when Aegis of the Heavens follows Invert
why: >-
  The bonus is applied before the switch although it was cast after it, so the order of the two spells makes
  no difference.
rules: [613.4c, 613.4d]
examples: [613.4d/1]
claims: [layers.aegis-invert, layers.switching, layers.modifying]
editions: {from: 2014}
players:
  alice:
    battlefield: [Axebane Beast, Plains, 2 Island]
    hand: [Aegis of the Heavens, Invert // Invent]
  bob: {}
script:
  - cast: Invert
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 4/3}}}
  - cast: Aegis of the Heavens
    targets: [Axebane Beast]
  - resolve: all
expect:
  objects: {Axebane Beast: {pt: 11/4}}
