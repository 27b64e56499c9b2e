id: every-x-is-the-same
title: Every X in a spell has the one value
why: >-
  The life gained and the cards drawn are both 2.
rules: [107.3i]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains, 2 Island]
    hand: [Sphinx's Revelation]
  bob: {}
script:
  - cast: Sphinx's Revelation
    x: 2
  - resolve: all
expect:
  players: {alice: {life: 22, hand: 2}}
