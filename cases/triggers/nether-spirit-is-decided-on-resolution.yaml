id: nether-spirit-is-decided-on-resolution
title: Nether Spirit's trigger goes on the stack unasked, and its owner decides when it resolves
why: >-
  The ability works from the graveyard, since that is where it takes the card from. An optional trigger is
  always stacked.
rules: [603.5, 113.6m]
editions: {from: 2003}
start: {step: end, active: bob}
players:
  alice: {graveyard: [Nether Spirit, Shock]}
  bob: {}
script:
  - advance: upkeep
  - expect: {stack: [{ability: Nether Spirit}]}
  - resolve: top
    choices: [{may: true, by: alice}]
expect:
  objects: {Nether Spirit: {zone: battlefield}}
