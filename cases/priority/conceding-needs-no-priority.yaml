id: conceding-needs-no-priority
title: A player concedes without priority and the spell on the stack never resolves
why: A concession is immediate. It neither waits for priority nor goes on the stack.
rules: [405.6g]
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
