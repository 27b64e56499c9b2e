id: newest-world-enchantment-stays
title: Of three world enchantments on two sides, only the newest stays
why: Names and controllers make no difference, and nobody chooses.
rules: [704.5k, 205.4f]
claims: [sbe.world-newest, cr704.world]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Concordant Crossroads, timestamp: 1}]}
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 3}, {card: Serra Aviary, timestamp: 2}]}
expect:
  objects:
    Gravity Sphere: {zone: battlefield}
    Concordant Crossroads: {zone: graveyard}
    Serra Aviary: {zone: graveyard}
