id: mana-ability-interrupts-a-series-of-passes
title: Tapping a land for mana between two passes means the first player must pass again
why: >-
  A mana ability skips the stack, but it is still an action. The passes on either side of it are not
  consecutive.
rules: [117.4, 117.1d, 405.6c]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [Mountain]}
script:
  - cast: Grizzly Bears
  - pass: alice
  - activate: Mountain
  - pass: bob
expect:
  stack: [Grizzly Bears]
  priority: alice
  players: {bob: {mana: R}}
