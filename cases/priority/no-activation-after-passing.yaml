id: no-activation-after-passing
title: An active player who has passed cannot activate an ability until priority comes back
why: Having the turn is not enough. Alice gets another chance only because Bob acts and then passes.
rules: [117.1, 117.1b]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer]}
  bob: {battlefield: [Braidwood Cup]}
script:
  - pass: alice
  - activate: Prodigal Sorcerer
    targets: [bob]
    without_priority: true
    illegal: true
  - activate: Braidwood Cup
  - pass: bob
  - activate: Prodigal Sorcerer
    targets: [bob]
    without_priority: true
expect:
  stack: [{ability: Prodigal Sorcerer}, {ability: Braidwood Cup}]
