id: siege-taken-by-its-protector-gets-a-new-one
title: A player who takes the Siege they protect hands its protection to an opponent
why: Nobody may protect their own Siege, and the only other player has to take over.
rules: [704.5x, 310.11a]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island], hand: [Confiscate]}
  bob: {battlefield: [{card: Invasion of Dominaria, counters: {defense: 3}, protector: alice}]}
script:
  - cast: Confiscate
    targets: [Invasion of Dominaria]
  - resolve: top
    choices: [{pick: [bob], optional: true}]
expect:
  objects: {Invasion of Dominaria: {zone: battlefield, controller: alice, protector: bob}}
