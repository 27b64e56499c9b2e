id: changeling-keeps-its-types-without-its-abilities
title: Woodland Changeling under Humble is still a Goblin for Goblin King
why: The creature types were given in an earlier layer than the one in which the ability is lost.
rules: [613.1d, 613.1f]
editions: {from: 2014}
players:
  alice: {battlefield: [Woodland Changeling, Goblin King]}
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - cast: Humble
    targets: [Woodland Changeling]
  - resolve: all
expect:
  objects: {Woodland Changeling: {pt: 1/2, lacks: [changeling, mountainwalk]}}
