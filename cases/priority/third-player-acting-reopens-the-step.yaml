id: third-player-acting-reopens-the-step
title: When the last of three players acts, all three must pass again to end the step
why: Carol's ability wipes out the two earlier passes. Once it has resolved, a whole new round is needed.
rules: [117.4, 500.2]
editions: {from: 2014}
start: {step: upkeep}
players:
  alice: {}
  bob: {}
  carol: {battlefield: [Braidwood Cup]}
script:
  - pass: alice
  - pass: bob
  - activate: Braidwood Cup
  - resolve: top
  - pass: alice
  - pass: bob
  - expect: {step: upkeep, priority: carol, players: {carol: {life: 21}}}
  - pass: carol
expect:
  step: draw
  priority: alice
