id: laccolith-chooses-on-the-block-to-kill-its-blocker
title: Laccolith Grunt, choosing as it is blocked, kills its blocker before combat damage
why: >-
  The trigger deals its own damage in the declare blockers step, so the Jaguar never strikes. The choice is
  made as the trigger goes on the stack.
rules: [410.9a, 410.5, 310.1c]
claims: [combat.laccolith]
editions: {until: 2000}
players:
  alice: {battlefield: [Laccolith Grunt]}
  bob: {battlefield: [Pouncing Jaguar]}
script:
  - attack: [Laccolith Grunt]
  - block: {Pouncing Jaguar: Laccolith Grunt}
    choices: [{may: true}, {targets: [Pouncing Jaguar]}]
  - resolve: all
  - expect: {step: declare_blockers, objects: {Pouncing Jaguar: {zone: graveyard}}}
  - advance: end_combat
expect:
  objects: {Laccolith Grunt: {zone: battlefield, damage: 0}}
