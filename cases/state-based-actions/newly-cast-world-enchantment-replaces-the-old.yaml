id: newly-cast-world-enchantment-replaces-the-old
title: A world enchantment that resolves sends the opponent's to the graveyard
why: There is room for one world permanent on the whole table, and the latest wins, whatever the names.
rules: [704.5k, 205.4f]
claims: [sbe.world-newest, cr704.world]
editions: {from: 2000}
players:
  alice: {battlefield: [Forest], hand: [Concordant Crossroads]}
  bob: {battlefield: [Gravity Sphere, Wind Drake]}
script:
  - cast: Concordant Crossroads
  - expect: {objects: {Gravity Sphere: {zone: battlefield}}}
  - resolve: top
expect:
  objects:
    Concordant Crossroads: {zone: battlefield}
    Gravity Sphere: {zone: graveyard}
    Wind Drake: {has: [flying, haste]}
  stack: []
