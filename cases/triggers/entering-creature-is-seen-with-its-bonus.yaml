id: entering-creature-is-seen-with-its-bonus
title: A 3/3 entering under Glorious Anthem counts as entering with power 4
why: Continuous effects already apply when the game checks what has entered.
rules: [603.6b, 603.10]
editions: {from: 2000}
players:
  alice: {battlefield: [Glorious Anthem, Kavu Lair, 4 Mountain], hand: [Hill Giant]}
  bob: {}
script:
  - cast: Hill Giant
  - resolve: all
expect:
  players: {alice: {hand: 1}}
