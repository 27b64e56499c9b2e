id: historic-is-artifact-legendary-or-saga
title: Jhoira draws for an artifact, a legend and a Saga, and not for another creature
why: >-
  Each of the three qualities is enough.
rules: [700.6]
editions: {from: 2026}
players:
  alice:
    battlefield: ['Jhoira, Weatherlight Captain', 5 Plains]
    hand: [Ornithopter, {card: 'Isamaru, Hound of Konda', as: hound}, History of Benalia, Savannah Lions]
    library: [5 Forest]
  bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: hound
  - resolve: all
  - cast: History of Benalia
  - resolve: all
  - cast: Savannah Lions
  - resolve: all
expect:
  players: {alice: {hand: [3 Forest]}}
