id: nether-spirit-declined-puts-nothing-on-the-stack
title: Nether Spirit's trigger, declined, never reaches the stack
why: In this edition the choice comes when the trigger would be stacked, and a refusal ends the matter.
rules: [410.5]
claims: [combat.nether-spirit]
editions: {until: 2000}
start: {step: end, active: bob}
players:
  alice: {graveyard: [Nether Spirit]}
  bob: {}
script:
  - advance: upkeep
    choices: [{may: false, by: alice}]
expect:
  stack: []
  objects: {Nether Spirit: {zone: graveyard}}
