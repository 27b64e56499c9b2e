id: upkeep-trigger-is-waiting-at-first-priority
title: An upkeep trigger is on the stack at the step's first priority, in its controller's turn only
why: >-
  The ability triggers as the step starts and is stacked before anyone can act. Bob's copy waits for Bob's
  upkeep.
rules: [500.6, 503.1a, 603.2b, 117.3a, 703.1a]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Serendib Efreet, as: mine}]}
  bob: {battlefield: [{card: Serendib Efreet, as: theirs}]}
script:
  - advance: upkeep
  - expect: {stack: [{ability: mine}], priority: alice}
  - resolve: all
expect:
  step: upkeep
  players: {alice: {life: 19, hand: 0}}
