id: lifelink-gains-with-the-damage
title: Child of Night gains life as it deals damage, without using the stack
why: The life is one of the results of the damage, and is there before anyone gets priority.
rules: [702.15b, 120.3f]
editions: {from: 2014}
players:
  alice: {battlefield: [Child of Night]}
  bob: {}
script:
  - attack: [Child of Night]
  - advance: combat_damage
expect:
  players: {alice: {life: 22}, bob: {life: 18}}
  stack: []
