id: haste-allows-a-tap-cost
title: A new creature with haste can use its tap ability at once
why: Haste lifts the wait for abilities as well as for attacking.
rules: [602.5a]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Mountain], hand: [Cunning Sparkmage]}
  bob: {}
script:
  - cast: Cunning Sparkmage
  - resolve: all
  - activate: Cunning Sparkmage
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 19}}
