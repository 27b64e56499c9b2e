id: priority-stays-after-an-illegal-cast
title: A player whose spell was undone still has priority and may cast it properly
why: >-
  The attempt costs them nothing, not even their turn to act.
rules: [733.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain]
    hand: [Shock]
  bob:
    battlefield: [Silver Knight]
script:
  - cast: Shock
    targets: [Silver Knight]
    illegal: true
  - expect: {priority: alice, step: main1}
  - cast: Shock
    targets: [bob]
    without_priority: true
  - resolve: all
expect:
  players: {bob: {life: 18}}
