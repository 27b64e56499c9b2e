id: table-is-part-of-the-ability
title: A roll and its table are one ability
why: The row is followed as the trigger resolves, with nothing more on the stack.
rules: [706.3b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [Goblin Morningstar]}
  bob: {}
script:
  - cast: Goblin Morningstar
  - resolve: top
  - {resolve: top, choices: [{die: 4}]}
expect:
  stack: 0
  count: [{name: Goblin, zone: battlefield, is: 1}]
