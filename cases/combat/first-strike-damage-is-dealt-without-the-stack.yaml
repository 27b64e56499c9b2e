id: first-strike-damage-is-dealt-without-the-stack
title: First-strike damage and ordinary damage are each dealt at the start of a step of their own
why: >-
  A first striker adds a damage step, and players get priority in both. The blocker killed in the first step
  deals nothing in the second.
rules: [510.4, 510.2, 510.3, 506.1]
editions: {from: 2014}
players:
  alice: {battlefield: [Youthful Knight, Hill Giant]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Youthful Knight, Hill Giant]
  - block: {Grizzly Bears: Youthful Knight}
  - advance: first_strike_damage
  - expect: {stack: [], priority: alice, objects: {Grizzly Bears: {zone: graveyard}}}
  - pass: alice
  - pass: bob
expect:
  step: combat_damage
  stack: []
  objects: {Youthful Knight: {zone: battlefield, damage: 0}}
  players: {bob: {life: 17}}
