id: first-strike-damage-has-its-own-turn-on-the-stack
title: First-strike damage and ordinary damage go on the stack in separate steps
why: >-
  The whole damage step happens twice, with priority before and after each batch resolves. The first striker
  does not assign again, and the blocker it killed never does.
rules: [502.2b, 310.2]
claims: [combat.first-strike]
editions: {until: 2003}
players:
  alice: {battlefield: [Youthful Knight, Hill Giant]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Youthful Knight, Hill Giant]
  - block: {Grizzly Bears: Youthful Knight}
  - advance: first_strike_damage
  - expect: {stack: [combat damage], priority: alice, objects: {Grizzly Bears: {damage: 0}}}
  - resolve: top
  - expect: {step: first_strike_damage, priority: alice, objects: {Grizzly Bears: {zone: graveyard}}}
  - pass: alice
  - pass: bob
  - expect: {step: combat_damage, stack: [combat damage]}
  - resolve: top
expect:
  objects: {Youthful Knight: {zone: battlefield, damage: 0}}
  players: {bob: {life: 17}}
