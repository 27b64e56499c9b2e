id: effect-makes-a-player-win
title: Test of Endurance wins the game when its trigger resolves
why: An effect can hand a player the game although the opponent meets no condition for losing.
rules: [104.2b]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {life: 50, battlefield: [Test of Endurance]}
  bob: {}
script:
  - advance: upkeep
  - expect: {result: ongoing, stack: [{ability: Test of Endurance}]}
  - resolve: top
expect:
  result: {winner: alice}
