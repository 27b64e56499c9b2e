id: second-role-replaces-first
title: A creature keeps only the newest of one player's Roles
why: >-
  Two spells give +4/+0, and the one Role that stays +1/+1.
rules: [303.7a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain, Grizzly Bears]
    hand: [2 Monstrous Rage]
  bob: {}
script:
  - cast: Monstrous Rage
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Monstrous Rage
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 7/3}}
