id: laccolith-chooses-on-resolution-to-kill-its-blocker
title: Laccolith Grunt, choosing as its trigger resolves, kills its blocker before combat damage
why: >-
  The target is named at once and the option is taken on resolution. The Jaguar dies in the declare blockers
  step and never strikes.
rules: [509.3c, 603.5]
editions: {from: 2003}
players:
  alice: {battlefield: [Laccolith Grunt]}
  bob: {battlefield: [Pouncing Jaguar]}
script:
  - attack: [Laccolith Grunt]
  - block: {Pouncing Jaguar: Laccolith Grunt}
    choices: [{targets: [Pouncing Jaguar]}]
  - resolve: all
    choices: [{may: true}]
  - expect: {step: declare_blockers, objects: {Pouncing Jaguar: {zone: graveyard}}}
  - advance: end_combat
expect:
  objects: {Laccolith Grunt: {zone: battlefield, damage: 0}}
