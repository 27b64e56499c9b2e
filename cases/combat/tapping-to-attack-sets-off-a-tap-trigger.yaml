id: tapping-to-attack-sets-off-a-tap-trigger
title: An ability that triggers on becoming tapped is on the stack once its creature attacks
why: Attacking really does tap it, and whatever triggers during the declaration waits for the first priority.
rules: [508.1f, 508.2b]
claims: [combat.attacking-taps]
editions: {from: 2000}
players:
  alice: {battlefield: [Night Market Lookout]}
  bob: {}
script:
  - attack: [Night Market Lookout]
  - expect: {step: declare_attackers, stack: [{ability: Night Market Lookout}]}
  - resolve: all
expect:
  players: {alice: {life: 21}, bob: {life: 19}}
