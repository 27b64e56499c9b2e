id: descending-takes-a-permanent-card
title: An instant in the graveyard is no descent, and a milled land is
why: >-
  Only a permanent card counts, from whatever zone it came.
rules: [700.11]
editions: {from: 2026}
players:
  alice:
    battlefield: [Deep Goblin Skulltaker, Millikin, Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
  - advance: end
  - expect: {stack: [], players: {bob: {life: 18}}}
  - advance: main1
    turn: 2
  - activate: Millikin
  - advance: end
  - resolve: all
expect:
  objects: {Deep Goblin Skulltaker: {counters: {+1/+1: 1}}}
  players: {bob: {life: 18}}
