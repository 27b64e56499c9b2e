id: wall-that-loses-defender-can-attack
title: Wall of Wood can attack once it loses its abilities
why: It is the ability that holds a Wall back, and not the creature type.
rules: [702.3b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Wall of Wood, 2 Plains]
    hand: [Humble]
  bob: {}
script:
  - cast: Humble
    targets: [Wall of Wood]
  - resolve: all
  - attack: [Wall of Wood]
expect:
  objects: {Wall of Wood: {attacking: true}}
