id: alternative-cost-is-optional
title: Fireblast can be cast for its mana cost
why: >-
  The Mountains are tapped and stay.
rules: [118.9b]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Mountain]
    hand: [Fireblast]
  bob: {}
script:
  - cast: Fireblast
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 16}}
  count: [{name: Mountain, tapped: true, is: 6}]
