id: plot-by-an-effect-makes-an-instant-slow
title: An instant that an effect has plotted is cast for nothing, but only as a sorcery
why: Shock has no plot of its own. It is refused in Alice's upkeep, and allowed in her main phase.
rules: [702.170c, 702.170d]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, Plains, Island], hand: [Kellan Joins Up, Shock]}
  bob: {}
script:
  - cast: Kellan Joins Up
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Shock], optional: true}]}
  - {advance: upkeep, turn: 2}
  - {cast: Shock, costs: [plot], targets: [bob], illegal: true}
  - advance: main1
  - {cast: Shock, costs: [plot], targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 18}}
