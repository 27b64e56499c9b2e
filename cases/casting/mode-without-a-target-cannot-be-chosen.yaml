id: mode-without-a-target-cannot-be-chosen
title: Boros Charm's mode for a creature cannot be chosen when there is none
why: >-
  A mode that lacks a legal target is closed, and the others stay open.
rules: [700.2a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, Plains]
    hand: [Boros Charm]
  bob: {}
script:
  - cast: Boros Charm
    modes: [3]
    illegal: true
  - cast: Boros Charm
    modes: [1]
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 16}}
