id: winning-effect-beats-every-opponent
title: A player who wins by an effect ends a three-player game
why: The win ends the game for everyone, with both opponents still healthy.
rules: [104.2b, 104.1]
editions: {from: 2014}
start: {step: end, active: carol}
players:
  alice: {life: 50, battlefield: [Test of Endurance]}
  bob: {}
  carol: {}
script:
  - advance: upkeep
  - resolve: top
expect:
  result: {winner: alice}
