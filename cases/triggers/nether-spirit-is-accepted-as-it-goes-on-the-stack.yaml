id: nether-spirit-is-accepted-as-it-goes-on-the-stack
title: Nether Spirit triggers from the graveyard, and its owner opts in before the trigger is stacked
why: >-
  The ability says where it works, and a noncreature card beside it does not matter. In this edition an
  optional trigger is decided first and then waits on the stack.
rules: [402.8, 410.5]
claims: [combat.nether-spirit, combat.trigger-zone]
editions: {until: 2000}
start: {step: end, active: bob}
players:
  alice: {graveyard: [Nether Spirit, Shock]}
  bob: {}
script:
  - advance: upkeep
    choices: [{may: true, by: alice}]
  - expect: {stack: [{ability: Nether Spirit}], objects: {Nether Spirit: {zone: graveyard}}}
  - resolve: top
expect:
  objects: {Nether Spirit: {zone: battlefield}}
