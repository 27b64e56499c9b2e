id: each-activation-has-its-own-x
title: Two activations of one ability on the stack keep their own values of X
why: >-
  The later choice does not overwrite the earlier.
rules: [107.3k]
editions: {from: 2026}
players:
  alice:
    battlefield: [Oracle of Nectars, 5 Forest]
    hand: [Vitalize]
  bob: {}
script:
  - activate: Oracle of Nectars
    x: 3
  - cast: Vitalize
  - resolve: top
  - activate: Oracle of Nectars
    x: 1
  - resolve: all
expect:
  players: {alice: {life: 24}}
