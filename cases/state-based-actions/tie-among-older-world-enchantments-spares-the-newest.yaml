id: tie-among-older-world-enchantments-spares-the-newest
title: Two world enchantments that entered together do not take a newer one with them
why: Only a tie for newest removes them all.
rules: [704.5k]
claims: [sbe.world-newest]
tags: [position-only]
editions: {from: 2003}
players:
  alice: {battlefield: [{card: Concordant Crossroads, timestamp: 1}, {card: Serra Aviary, timestamp: 2}]}
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 1}]}
expect:
  objects:
    Serra Aviary: {zone: battlefield}
    Concordant Crossroads: {zone: graveyard}
    Gravity Sphere: {zone: graveyard}
