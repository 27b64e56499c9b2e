id: optional-additional-cost-declined
title: A kicker can be left unpaid though the mana is there
why: >-
  Unkicked, the spell takes one land and deals 2.
rules: [118.8b]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Mountain]
    hand: [Burst Lightning]
  bob: {}
script:
  - cast: Burst Lightning
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 18}}
  count: [{name: Mountain, tapped: true, is: 1}]
