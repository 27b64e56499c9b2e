id: nth-from-top-of-a-short-library
title: A card put second from the top of an empty library still goes there
why: >-
  There is no second place, so it goes to the bottom.
rules: [401.7]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Island]
    hand: [Chronostutter]
    mana: U
  bob:
    battlefield: [Hill Giant]
    library: []
script:
  - cast: Chronostutter
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: library}}
  players: {bob: {library: 1}}
