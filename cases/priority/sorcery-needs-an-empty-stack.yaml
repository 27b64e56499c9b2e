id: sorcery-needs-an-empty-stack
title: A sorcery cannot be cast while the same player's instant is on the stack
why: >-
  It is Alice's main phase and she has priority, but anything slower than an instant also needs the stack to
  be empty.
rules: [117.1a]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain], hand: [Shock, Lava Spike]}
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - cast: Lava Spike
    targets: [bob]
    illegal: true
  - resolve: all
  - cast: Lava Spike
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 15}}
