id: rebound-twice-triggers-once
title: A second instance of rebound adds nothing
why: >-
  Staggershock has rebound of its own and from Cast Through Time, but only one trigger comes in the upkeep.
rules: [702.88c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, Cast Through Time], hand: [Staggershock]}
  bob: {}
script:
  - {cast: Staggershock, targets: [bob]}
  - resolve: all
  - {advance: upkeep, turn: 2}
expect:
  stack: 1
  players: {bob: {life: 18}}
