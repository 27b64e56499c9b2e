id: spectacle-needs-an-opponents-loss-of-life
title: The spectacle cost is open once an opponent has lost life this turn
why: One Mountain cannot pay before combat, and can after it.
rules: [702.137a]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain, Memnite], hand: [Skewer the Critics]}
  bob: {}
script:
  - {cast: Skewer the Critics, costs: [spectacle], targets: [bob], illegal: true}
  - attack: [Memnite]
  - advance: main2
  - {cast: Skewer the Critics, costs: [spectacle], targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 16}}
