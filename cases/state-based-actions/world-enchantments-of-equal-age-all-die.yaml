id: world-enchantments-of-equal-age-all-die
title: Two world enchantments that entered together both go
why: Neither is the newer, and a tie leaves none.
rules: [704.5k]
claims: [sbe.world-tie, cr704.world]
tags: [position-only]
editions: {from: 2003}
players:
  alice: {battlefield: [{card: Concordant Crossroads, timestamp: 1}]}
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 1}]}
expect:
  objects: {Concordant Crossroads: {zone: graveyard}, Gravity Sphere: {zone: graveyard}}
