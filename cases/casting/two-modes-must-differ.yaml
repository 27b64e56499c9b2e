id: two-modes-must-differ
title: Kolaghan's Command cannot have one mode twice
why: >-
  Two modes are two different ones unless the card says otherwise.
rules: [700.2d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, 2 Swamp]
    hand: [Kolaghan's Command]
  bob:
    hand: [Forest]
script:
  - cast: Kolaghan's Command
    modes: [4, 4]
    targets: [bob, bob]
    illegal: true
  - cast: Kolaghan's Command
    modes: [2, 4]
    targets: [bob, bob]
  - resolve: all
expect:
  players: {bob: {life: 18, hand: 0}}
