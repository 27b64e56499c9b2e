id: first-player-of-three-draws
title: The starting player draws in the first turn of a game of three
why: >-
  Only a game of two skips that draw.
rules: [800.7]
editions: {from: 2026}
start: {first_turn: true}
players:
  alice: {}
  bob: {}
  carol: {}
script:
  - advance: main1
expect:
  players: {alice: {hand: 1}}
