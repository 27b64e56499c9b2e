id: lords-that-sustain-each-other-both-live
title: Two Goblin Kings with 2 damage each both stay
why: Each is 3/3 thanks to the other, so the first check finds nothing and no chain of deaths begins.
rules: [704.5g]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Goblin King, damage: 2}]}
  bob: {battlefield: [{card: Goblin King, damage: 2}]}
expect:
  objects: {Goblin King: {zone: battlefield, pt: 3/3, damage: 2}}
