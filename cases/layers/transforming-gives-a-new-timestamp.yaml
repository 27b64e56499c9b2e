id: transforming-gives-a-new-timestamp
title: A creature's static ability overrides an earlier Humble once it transforms
why: >-
  Transforming makes the permanent newer than Humble, so the abilities that its back face hands out are
  added after the removal.
rules: [613.7g]
editions: {from: 2019}
players:
  alice: {battlefield: [{card: Ulvenwald Oddity // Ulvenwald Behemoth, as: oddity}, Grizzly Bears, 7 Forest]}
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - cast: Humble
    targets: [Grizzly Bears]
  - resolve: all
  - activate: oddity
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 1/2, has: [trample, haste]}}
