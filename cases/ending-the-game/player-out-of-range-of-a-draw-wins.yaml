id: player-out-of-range-of-a-draw-wins
title: The one player out of range of Divine Intervention wins the game
why: The draw takes the other three out of the game, which leaves Carol without an opponent.
rules: [104.4e, 104.2a]
editions: {from: 2014}
range_of_influence: 1
start: {step: end, active: dave}
players:
  alice: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}
  bob: {}
  carol: {}
  dave: {}
script:
  - advance: upkeep
  - resolve: all
expect:
  result: {winner: carol}
