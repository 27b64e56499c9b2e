id: becoming-tapped-needs-a-change
title: City of Brass does not trigger when it is tapped while already tapped
why: A permanent becomes tapped only by going from untapped to tapped.
rules: [603.2e]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Plains, {card: Icy Manipulator, as: first}, {card: Icy Manipulator, as: second}]}
  bob: {battlefield: [City of Brass]}
script:
  - activate: first
    targets: [City of Brass]
  - resolve: all
  - expect: {players: {bob: {life: 19}}}
  - activate: second
    targets: [City of Brass]
  - resolve: top
expect:
  stack: []
  players: {bob: {life: 19}}
