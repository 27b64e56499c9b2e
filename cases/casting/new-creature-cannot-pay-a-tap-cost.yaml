id: new-creature-cannot-pay-a-tap-cost
title: A new creature cannot use a tap ability until its controller's next turn
why: The opponent's turn starting does not help. What counts is the start of its own controller's turn.
rules: [602.5a]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Island], hand: [Prodigal Sorcerer]}
  bob: {}
script:
  - cast: Prodigal Sorcerer
  - resolve: all
  - activate: Prodigal Sorcerer
    targets: [bob]
    illegal: true
  - advance: upkeep
  - activate: Prodigal Sorcerer
    targets: [bob]
    illegal: true
  - advance: upkeep
  - activate: Prodigal Sorcerer
    targets: [bob]
  - resolve: all
expect:
  active: alice
  players: {bob: {life: 19}}
