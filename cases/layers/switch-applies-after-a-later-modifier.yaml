id: switch-applies-after-a-later-modifier
title: A switched 3/4 that then gets +3/-3 is 1/6
why: >-
  Modifiers are applied before switches whatever the order of casting. The Beast is 6/1 with +3/-3, and
  the switch makes that 1/6, so it survives and deals 1 damage.
rules: [613.4c, 613.4d]
claims: [layers.invert-bedeck, layers.switching]
editions: {from: 2014}
players:
  alice:
    battlefield: [Axebane Beast, Island]
    hand: [Invert // Invent]
  bob:
    life: 4
    battlefield: [2 Swamp]
    hand: [Bedeck // Bedazzle]
script:
  - attack: [Axebane Beast]
  - cast: Invert // Invent
    half: Invert
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 4/3}}}
  - cast: Bedeck
    targets: [Axebane Beast]
  - advance: end_combat
expect:
  objects: {Axebane Beast: {zone: battlefield, pt: 1/6}}
  players: {bob: {life: 3}}
