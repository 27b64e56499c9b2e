id: unspent-mana-burns-at-end-of-phase
title: Each player loses 1 life for each mana left when a phase ends
why: Mana burn hits both players as their pools empty.
rules: [300.4]
editions: {until: 2003}
players:
  alice: {mana: GGG}
  bob: {mana: R}
script:
  - advance: begin_combat
expect:
  players: {alice: {life: 17, mana: ""}, bob: {life: 19, mana: ""}}
