id: newer-role-replaces-the-same-players-older-one
title: A second Role from the same player removes the first
why: >-
  Only that player's latest Role stays on the creature. With the Cursed Role gone it is a 3/3 again, before
  the new bonuses.
rules: [704.5y]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains, Mountain], hand: [Cursed Courtier, Monstrous Rage]}
  bob: {}
script:
  - cast: Cursed Courtier
    pay: [Plains, Plains, Plains]
  - resolve: all
  - expect: {objects: {Cursed Courtier: {pt: 1/1}}}
  - cast: Monstrous Rage
    targets: [Cursed Courtier]
  - resolve: top
expect:
  objects: {Cursed Courtier: {pt: 6/4, has: [trample]}}
  players: {alice: {battlefield: 6}}
