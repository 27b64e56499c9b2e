id: split-card-mana-value-is-the-sum
title: A split card in a library has the mana value of both halves together
why: Fire and Ice cost two each, so Dark Confidant costs 4 life. It is still one card.
rules: [709.4b, 202.3d]
examples: [709.4b/2]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Dark Confidant], library: [Fire // Ice, 3 Plains]}
  bob: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  players: {alice: {life: 16, hand: 1}}
