id: split-card-has-both-mana-values-off-the-stack
title: Duskmantle Seer costs four life for Fire // Ice
why: >-
  In the library the card's mana value is that of both halves together.
rules: [202.3d]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice:
    battlefield: [Duskmantle Seer]
    library: [Fire // Ice, Forest]
  bob: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  players: {alice: {life: 16}}
