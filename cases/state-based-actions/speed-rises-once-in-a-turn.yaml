id: speed-rises-once-in-a-turn
title: Two Shocks at the opponent in one turn raise a player's speed by one
why: >-
  A player with speed has an ability that triggers when an opponent loses life in their turn, once each turn.
rules: [702.179d]
editions: {from: 2026}
players:
  alice: {speed: 1, battlefield: [Walking Sarcophagus, 2 Mountain], hand: [2 Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - resolve: all
  - {cast: Shock, targets: [bob]}
  - resolve: all
expect:
  players: {alice: {speed: 2}, bob: {life: 16}}
