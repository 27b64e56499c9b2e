id: effect-makes-the-game-a-draw
title: Divine Intervention draws the game when its last counter is removed
why: An effect can declare a draw outright, whatever the life totals.
rules: [104.4c]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 3, battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}
  bob: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  result: draw
