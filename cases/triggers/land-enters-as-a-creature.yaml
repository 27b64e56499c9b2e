id: land-enters-as-a-creature
title: A land played under Nature's Revolt triggers abilities that look for creatures entering
why: It is a creature from its first moment on the battlefield.
rules: [603.6b]
examples: [603.6b/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Nature's Revolt, Soul Warden], hand: [Forest]}
  bob: {}
script:
  - play: Forest
  - resolve: all
expect:
  players: {alice: {life: 21}}
