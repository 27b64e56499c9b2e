id: no-token-for-a-departed-player
title: Genesis Chamber makes no token for a player who has left
why: >-
  The trigger belongs to a player who is still there and resolves, but its token would be the departed
  player's.
rules: [800.4b, 800.4d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Genesis Chamber]
  bob:
    battlefield: [2 Forest]
    hand: [Ashcoat Bear]
  carol: {}
script:
  - cast: Ashcoat Bear
  - resolve: top
  - expect: {stack: [{ability: Genesis Chamber}]}
  - concede: bob
  - resolve: all
expect:
  count: [{token: true, is: 0}]
  players: {bob: {lost: true}}
