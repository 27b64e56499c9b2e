id: trigger-uses-the-stack
title: A triggered ability waits on the stack before it has its effect
why: >-
  The Visionary has entered, and the card is drawn only on resolution.
rules: [113.3c]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Elvish Visionary]
  bob: {}
script:
  - cast: Elvish Visionary
  - resolve: top
  - expect: {stack: 1, players: {alice: {hand: 0}}}
  - resolve: top
expect:
  players: {alice: {hand: 1}}
