id: growth-in-the-damage-step-comes-too-late
title: By the first priority of the damage step the blocker is dead and cannot be given Giant Growth
why: >-
  Combat damage is dealt as soon as it is assigned, without the stack. Players get priority in the step only
  afterwards.
rules: [510.2, 510.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Grizzly Bears, Wall of Wood, Forest], hand: [Giant Growth]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - advance: combat_damage
  - expect: {stack: [], priority: alice, objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}}
  - {cast: Giant Growth, targets: [Grizzly Bears], illegal: true}
  - {cast: Giant Growth, targets: [Wall of Wood]}
expect:
  step: combat_damage
  stack: [Giant Growth]
