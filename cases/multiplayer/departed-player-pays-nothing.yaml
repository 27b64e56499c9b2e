id: departed-player-pays-nothing
title: Rhystic Study draws when the player who could pay has left
why: >-
  A cost that a departed player would have to choose to pay is not paid.
rules: [800.4f]
editions: {from: 2026}
players:
  alice:
    battlefield: [Rhystic Study]
  bob:
    battlefield: [3 Forest]
    hand: [Fog]
  carol: {}
script:
  - cast: Fog
  - concede: bob
  - resolve: all
    choices: [{may: true, by: alice}]
expect:
  players: {alice: {hand: 1}, bob: {lost: true}}
