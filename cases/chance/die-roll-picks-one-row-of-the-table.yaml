id: die-roll-picks-one-row-of-the-table
title: Two Sylvan Shepherds roll 9 and 10, and gain one life and two
why: Each result falls in the range of one row, both ends included, and only that row happens.
rules: [706.3a, 706.1a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Sylvan Shepherd]}
  bob: {}
script:
  - attack: [2 Sylvan Shepherd]
  - {resolve: top, choices: [{die: 9}]}
  - expect: {players: {alice: {life: 21}}}
  - {resolve: top, choices: [{die: 10}]}
expect:
  players: {alice: {life: 23}}
