id: active-player-draws-first
title: When both players would win by drawing, the active player draws first and wins
why: >-
  The draws are not simultaneous, and the caster's place in turn order is no matter.
rules: [121.2c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Laboratory Maniac]
    library: []
  bob:
    battlefield: [Laboratory Maniac, 2 Island]
    hand: [Vision Skeins]
    library: []
script:
  - cast: Vision Skeins
  - resolve: all
expect:
  result: {winner: alice}
