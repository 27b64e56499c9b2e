id: monster-role
title: A Monster Role gives +1/+1 and trample
why: >-
  The spell's own +2/+0 comes on top.
rules: [111.10k, 303.7]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, Grizzly Bears]
    hand: [Monstrous Rage]
  bob: {}
script:
  - cast: Monstrous Rage
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 5/3, has: [trample]}}
