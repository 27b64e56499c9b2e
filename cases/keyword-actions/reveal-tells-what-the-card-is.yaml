id: reveal-tells-what-the-card-is
title: An effect goes by the card that it had revealed
why: >-
  The Confidant reveals the Giant, so Alice takes it and loses its mana value.
rules: [701.20a]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Dark Confidant], library: [Hill Giant, Island]}
  bob: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  players: {alice: {life: 16, hand: [Hill Giant]}}
