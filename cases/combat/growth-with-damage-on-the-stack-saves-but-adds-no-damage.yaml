id: growth-with-damage-on-the-stack-saves-but-adds-no-damage
title: Giant Growth with combat damage on the stack saves the blocker but does not raise its damage
why: >-
  All the assignments wait on the stack as one entry, with their amounts fixed. The Bears are 5/5 when it
  resolves, yet deal the 2 that they assigned.
rules: [310.2, 310.4]
claims: [combat.damage-on-stack]
editions: {until: 2003}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - advance: combat_damage
  - expect: {stack: [combat damage], priority: alice, objects: {Hill Giant: {damage: 0}}}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, damage: 3}, Hill Giant: {zone: battlefield, damage: 2}}
