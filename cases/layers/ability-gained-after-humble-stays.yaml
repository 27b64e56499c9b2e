id: ability-gained-after-humble-stays
title: Flying gained after Humble stays, and flying gained before it is lost
why: >-
  Adding and removing abilities go by age. Losing all abilities does not stop a creature from gaining one
  later.
rules: [613.1f, 613.7, 613.7b, 613.9]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, 2 Island]
    hand: [2 Jump]
  bob:
    battlefield: [4 Plains]
    hand: [2 Humble]
script:
  - cast: Jump
    targets: [Hill Giant]
  - resolve: all
  - cast: Humble
    targets: [Hill Giant]
  - resolve: all
  - cast: Humble
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Jump
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 0/1, lacks: [flying]}, Grizzly Bears: {pt: 0/1, has: [flying]}}
