id: changeling-fills-one-place-in-a-party
title: A changeling beside a Cleric makes a party of two
why: >-
  It counts for one type only, and for one that makes the party largest.
rules: [700.8b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Woodland Changeling, 5 Plains]
    hand: [Shepherd of Heroes]
  bob: {}
script:
  - cast: Shepherd of Heroes
  - resolve: all
expect:
  players: {alice: {life: 24}}
