id: speed-does-not-rise-from-none
title: A player with no speed gains none when an opponent loses life
why: Nothing has set Alice's speed, so she has no ability to trigger.
rules: [702.179b]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - resolve: top
expect:
  stack: 0
  players: {bob: {life: 18}}
