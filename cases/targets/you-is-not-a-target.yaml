id: you-is-not-a-target
title: A player with shroud gains life from a spell that says you
why: >-
  The word does not make its player a target.
rules: [115.10b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Ivory Mask, 3 Plains]
    hand: [Angel's Mercy]
    mana: W
  bob: {}
script:
  - cast: Angel's Mercy
  - resolve: all
expect:
  players: {alice: {life: 27}}
