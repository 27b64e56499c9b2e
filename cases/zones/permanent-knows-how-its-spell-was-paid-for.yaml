id: permanent-knows-how-its-spell-was-paid-for
title: Kavu Titan knows that it was kicked, until it leaves and comes back
why: >-
  A permanent can look back at the spell that it came from. After a second change of zone it came from no
  spell.
rules: [400.7d, 400.7]
editions: {from: 2003}
players:
  alice:
    battlefield: [4 Plains, 2 Forest]
    hand: [Kavu Titan, Cloudshift]
  bob: {}
script:
  - cast: Kavu Titan
    costs: [kicker]
  - resolve: all
  - expect: {objects: {Kavu Titan: {pt: 5/5, has: [trample]}}}
  - cast: Cloudshift
    targets: [Kavu Titan]
  - resolve: all
expect:
  objects: {Kavu Titan: {zone: battlefield, pt: 2/2, lacks: [trample]}}
