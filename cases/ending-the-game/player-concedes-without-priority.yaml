id: player-concedes-without-priority
title: A player can concede while the opponent holds priority with a spell on the stack
why: Conceding needs no priority and takes effect at once, so the spell never resolves.
rules: [104.3a, 104.2a, 405.6g]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - concede: bob
expect:
  result: {winner: alice}
  players: {bob: {life: 20}}
