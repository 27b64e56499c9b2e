id: two-reductions-leave-colored-mana
title: Two generic reductions leave the colored part of a cost
why: >-
  Lightning Strike has one generic mana to lose, and the second reduction is wasted.
rules: [118.7a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Goblin Electromancer, Ruby Medallion]
    hand: [Lightning Strike, Mountain]
  bob: {}
script:
  - cast: Lightning Strike
    targets: [bob]
    illegal: true
  - play: Mountain
  - cast: Lightning Strike
    targets: [bob]
  - resolve: all
expect:
  objects: {Mountain: {tapped: true}}
  players: {bob: {life: 17}}
