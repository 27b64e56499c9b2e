id: trigger-that-adds-mana-uses-the-stack
title: Burning-Tree Emissary's trigger waits on the stack
why: >-
  It triggers on entering and not on mana, so it is no mana ability.
rules: [605.5a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Burning-Tree Emissary]
  bob: {}
script:
  - cast: Burning-Tree Emissary
  - resolve: top
  - expect: {stack: 1, players: {alice: {mana: ''}}}
  - resolve: top
expect:
  players: {alice: {mana: RG}}
