id: winning-effect-removes-only-opponents-in-range
title: With a limited range, Test of Endurance makes the two neighbours lose and the game goes on
why: The win becomes a loss for each opponent in range. Carol sits too far away, and plays on against Alice.
rules: [104.3h, 801.14]
editions: {from: 2014}
range_of_influence: 1
start: {step: end, active: dave}
players:
  alice: {life: 50, battlefield: [Test of Endurance]}
  bob: {}
  carol: {}
  dave: {}
script:
  - advance: upkeep
  - resolve: top
expect:
  result: ongoing
  players: {alice: {lost: false}, bob: {lost: true}, carol: {lost: false}, dave: {lost: true}}
