id: step-stacks-triggers-only-after-state-based-actions
title: A trigger from combat damage waits for the deaths that the damage causes
why: >-
  Spirit Link triggers before Onulet dies, but both abilities go on the stack after the check. The active
  player's therefore ends up underneath.
rules: [704.3, 603.3b]
claims: [cr704.step-order]
editions: {from: 2014}
players:
  alice: {battlefield: [Onulet]}
  bob: {battlefield: [Hill Giant, {card: Spirit Link, attached_to: Hill Giant}]}
script:
  - attack: [Onulet]
  - block: {Hill Giant: Onulet}
  - advance: combat_damage
expect:
  objects: {Onulet: {zone: graveyard}}
  stack: [{ability: Spirit Link}, {ability: Onulet}]
  priority: alice
