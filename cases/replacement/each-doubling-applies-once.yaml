id: each-doubling-applies-once
title: Two Furnaces of Rath turn 2 damage into 8
why: Each effect gets one turn at the event, and neither applies again to the other's result.
rules: [614.5, 616.1f]
examples: [614.5/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Furnace of Rath, Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 12}}
