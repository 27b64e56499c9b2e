id: range-closes-up-only-with-the-next-turn
title: A player comes into range at the start of the turn after the one between has left
why: Ranges are fixed for the turn, so Bob's empty seat keeps Carol out of reach until the next one.
rules: [801.2c]
examples: [801.2c/1]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {}
  carol: {}
  dave: {}
script:
  - concede: bob
  - {cast: Shock, targets: [carol], illegal: true}
  - advance: upkeep
  - {cast: Shock, targets: [carol]}
  - resolve: all
expect:
  active: carol
  players: {bob: {lost: true}, carol: {life: 18}}
