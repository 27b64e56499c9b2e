id: damage-below-toughness-stays-marked
title: A 6/4 with 3 damage lives, and is still a 6/4
why: Damage is kept as a tally beside toughness. It does not lower it, and the check does not clear it.
rules: [704.5g, 120.6]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Craw Wurm, damage: 3}]}
  bob: {}
expect:
  objects: {Craw Wurm: {zone: battlefield, pt: 6/4, damage: 3}}
