id: damage-trigger-follows-the-stacked-damage
title: A combat damage trigger goes on the stack only when the damage has resolved
why: >-
  Assigning damage sets nothing off. The ability triggers when the damage is dealt, and players get priority
  with it on the stack, still in the damage step.
rules: [310.4, 410.2]
claims: [combat.damage-triggers]
editions: {until: 2003}
players:
  alice: {battlefield: [Scroll Thief]}
  bob: {}
script:
  - attack: [Scroll Thief]
  - advance: combat_damage
  - expect: {stack: [combat damage]}
  - resolve: top
  - expect:
      step: combat_damage
      priority: alice
      stack: [{ability: Scroll Thief}]
      players: {alice: {hand: 0}, bob: {life: 19}}
  - resolve: top
expect:
  players: {alice: {hand: 1}}
