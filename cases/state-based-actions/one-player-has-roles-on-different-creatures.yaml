id: one-player-has-roles-on-different-creatures
title: A Role on one creature does not remove the same player's Role on another
why: Roles are compared only with those on the same permanent.
rules: [704.5y]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 3 Plains, Mountain], hand: [Cursed Courtier, Monstrous Rage]}
  bob: {}
script:
  - cast: Cursed Courtier
    pay: [Plains, Plains, Plains]
  - resolve: all
  - cast: Monstrous Rage
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Cursed Courtier: {pt: 1/1}, Grizzly Bears: {pt: 5/3}}
