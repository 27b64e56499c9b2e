id: turn-goes-on-without-its-player
title: A turn is played to its end after the active player has left
why: >-
  The next player gets priority in the same step, and the end step still comes for the Ball Lightning to be
  sacrificed.
rules: [800.4j]
editions: {from: 2026}
players:
  alice: {}
  bob:
    battlefield: [Ball Lightning]
  carol: {}
script:
  - concede: alice
  - expect: {step: main1, priority: bob, players: {alice: {lost: true}}}
  - advance: upkeep
expect:
  active: bob
  objects: {Ball Lightning: {zone: graveyard}}
