id: unspent-mana-is-lost-harmlessly
title: Both players' unspent mana disappears at the end of a phase and costs no life
why: Mana burn is no longer part of the game.
rules: [500.5]
editions: {from: 2014}
players:
  alice: {mana: GGG}
  bob: {mana: R}
script:
  - advance: begin_combat
expect:
  players: {alice: {life: 20, mana: ""}, bob: {life: 20, mana: ""}}
