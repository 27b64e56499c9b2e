id: two-reductions-add-up
title: Two cost reductions both apply to one spell
why: >-
  Each takes one generic mana off Lava Axe, so it takes three lands and not two.
rules: [118.7, 601.2f]
editions: {from: 2026}
players:
  alice:
    battlefield: [Goblin Electromancer, Ruby Medallion, 2 Mountain]
    hand: [Lava Axe, Swamp]
  bob: {}
script:
  - cast: Lava Axe
    targets: [bob]
    illegal: true
  - play: Swamp
  - cast: Lava Axe
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 15}}
