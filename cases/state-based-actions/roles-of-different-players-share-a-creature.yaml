id: roles-of-different-players-share-a-creature
title: Each player can have a Role on the same creature
why: The limit is one Role per controller, so the creature stays a cursed 1/1 under the opponent's bonuses.
rules: [704.5y]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [Cursed Courtier]}
  bob: {battlefield: [Mountain], hand: [Monstrous Rage]}
script:
  - cast: Cursed Courtier
  - resolve: all
  - cast: Monstrous Rage
    targets: [Cursed Courtier]
  - resolve: top
expect:
  objects: {Cursed Courtier: {pt: 4/2, has: [trample]}}
