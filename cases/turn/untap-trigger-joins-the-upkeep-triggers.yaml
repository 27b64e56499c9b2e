id: untap-trigger-joins-the-upkeep-triggers
title: A trigger from the untap step is held and stacked together with the upkeep's
why: >-
  Bob's Mesmeric Orb triggered a step earlier than Alice's Efreet. They are one batch, so the active
  player's still goes underneath.
rules: [502.4, 503.1a]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Forest, tapped: true}, Serendib Efreet]}
  bob: {battlefield: [Mesmeric Orb]}
script:
  - advance: upkeep
expect:
  stack: [{ability: Mesmeric Orb}, {ability: Serendib Efreet}]
  priority: alice
  players: {alice: {graveyard: 0}}
