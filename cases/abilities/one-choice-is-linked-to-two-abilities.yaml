id: one-choice-is-linked-to-two-abilities
title: The color chosen for Paradise Plume serves both its trigger and its mana
why: >-
  Both abilities refer to the one choice: the Plume makes red, and the red spell that it pays for gains a
  life.
rules: [607.4, 607.2d, 607.1]
examples: [607.4/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Paradise Plume, Shock]
  bob: {}
script:
  - cast: Paradise Plume
  - resolve: all
    choices: [{color: red}]
  - cast: Shock
    targets: [bob]
    pay: [Paradise Plume]
  - resolve: all
    choices: [{may: true}]
expect:
  players: {alice: {life: 21}, bob: {life: 18}}
