id: switch-after-a-bonus-deals-the-toughness
title: Axebane Beast with +1/+7 is switched to 11/4 and wins the game
why: >-
  The switch takes the values with the bonus included. This is because switches come last, and not because
  of the order of casting.
rules: [613.4c, 613.4d]
claims: [layers.aegis-invert, layers.switching]
editions: {from: 2014}
players:
  alice:
    battlefield: [Axebane Beast, Plains, 2 Island]
    hand: [Aegis of the Heavens, Invert // Invent]
  bob: {life: 6}
script:
  - attack: [Axebane Beast]
  - cast: Aegis of the Heavens
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 4/11}}}
  - cast: Invert
    targets: [Axebane Beast]
  - resolve: all
  - expect: {objects: {Axebane Beast: {pt: 11/4}}}
  - advance: end_combat
expect:
  players: {bob: {life: -5}}
  result: {winner: alice}
