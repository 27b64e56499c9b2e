id: activation-cost-can-be-increased
title: Suppression Field adds 2 to the cost of an ability that only needed tapping
why: An ability's total cost is worked out the way a spell's is.
rules: [602.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer, Island], hand: [Island]}
  bob: {battlefield: [Suppression Field]}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
    illegal: true
  - play: Island
  - activate: Prodigal Sorcerer
    targets: [bob]
  - resolve: all
expect:
  objects: {Island: {tapped: true}}
  players: {bob: {life: 19}}
