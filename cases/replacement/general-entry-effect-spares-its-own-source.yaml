id: general-entry-effect-spares-its-own-source
title: Orb of Dreams enters untapped, and the next permanent tapped
why: >-
  A permanent changes its own entry only with an ability about itself alone, not with one about permanents
  in general.
rules: [614.12]
examples: [614.12/3]
editions: {from: 2014}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Orb of Dreams, Ornithopter]
  bob: {}
script:
  - cast: Orb of Dreams
  - resolve: all
  - cast: Ornithopter
  - resolve: all
expect:
  objects: {Orb of Dreams: {zone: battlefield, tapped: false}, Ornithopter: {zone: battlefield, tapped: true}}
