id: activating-belongs-to-the-controller
title: Only a permanent's controller can activate its ability
why: >-
  Bob owns the Sorcerer, but Alice controls it. She pays the cost and the ability waits on the stack.
rules: [701.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Prodigal Sorcerer, owner: bob}]}
  bob: {}
script:
  - {activate: Prodigal Sorcerer, by: bob, targets: [alice], illegal: true}
  - advance: main2
  - {activate: Prodigal Sorcerer, by: alice, targets: [bob]}
  - expect: {stack: 1, objects: {Prodigal Sorcerer: {tapped: true}}}
  - resolve: all
expect:
  players: {bob: {life: 19}}
