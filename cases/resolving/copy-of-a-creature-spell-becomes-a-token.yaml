id: copy-of-a-creature-spell-becomes-a-token
title: A copy of a creature spell enters as a token, without being created
why: >-
  It stays on the battlefield as a permanent. Parallel Lives does not double it, since no effect created a
  token.
rules: [608.3f, 111.13]
editions: {from: 2026}
players:
  alice:
    battlefield: [Parallel Lives, Forest, Island]
    hand: [{card: Ornithopter, as: original}, Double Major]
  bob: {}
script:
  - cast: original
  - cast: Double Major
    targets: [original]
  - resolve: top
  - resolve: top
expect:
  stack: [original]
  players: {alice: {battlefield: 4}}
