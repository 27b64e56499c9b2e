id: started-effect-goes-on-after-its-ability-is-lost
title: Forests stay 1/1 green Elves when Ambush Commander loses its abilities
why: >-
  The effect began with a change of type, before abilities are removed. Once begun it is carried through,
  and still gives the lands their size.
rules: [613.6]
editions: {from: 2014}
players:
  alice: {battlefield: [Ambush Commander, Forest]}
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - cast: Humble
    targets: [Ambush Commander]
  - resolve: all
expect:
  objects:
    Ambush Commander: {pt: 0/1}
    Forest: {zone: battlefield, pt: 1/1, colors: [green], subtypes: [Elf, Forest]}
