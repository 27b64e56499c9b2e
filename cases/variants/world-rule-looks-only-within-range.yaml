id: world-rule-looks-only-within-range
title: Two world enchantments out of range of each other both stay, until a newer one arrives between them
why: Neither Alice nor Carol has the other's in range. Bob's is in range of both.
rules: [801.12, 704.5k]
editions: {from: 2014}
range_of_influence: 1
start: {active: bob}
players:
  alice: {battlefield: [{card: Concordant Crossroads, timestamp: 1}]}
  bob: {battlefield: [4 Plains], hand: [Serra Aviary]}
  carol: {battlefield: [{card: Gravity Sphere, timestamp: 2}]}
  dave: {}
script:
  - expect: {objects: {Concordant Crossroads: {zone: battlefield}, Gravity Sphere: {zone: battlefield}}}
  - cast: Serra Aviary
  - resolve: all
expect:
  objects:
    Concordant Crossroads: {zone: graveyard}
    Gravity Sphere: {zone: graveyard}
    Serra Aviary: {zone: battlefield}
