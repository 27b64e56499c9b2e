id: transforming-keeps-the-old-timestamp
title: In 2014, an earlier Humble still overrides the ability of a creature that transforms
why: >-
  The permanent is as old as its arrival on the battlefield, so Humble takes away the abilities that its
  back face hands out. The bonus belongs to a later layer and stays.
rules: [613.6a, 613.6c]
editions: {from: 2014, until: 2014}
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
  objects: {Grizzly Bears: {pt: 1/2, lacks: [trample, haste]}}
