id: counted-bonus-is-multiplied
title: Goblin Piledriver gets +6/+0 for three other attacking Goblins
why: The bonus is 2 for each Goblin, counted as the ability resolves.
rules: [613.4c, 608.2h]
editions: {from: 2003}
players:
  alice: {battlefield: [Goblin Piledriver, 3 Raging Goblin]}
  bob: {}
script:
  - attack: [Goblin Piledriver, 3 Raging Goblin]
  - resolve: all
expect:
  objects: {Goblin Piledriver: {pt: 7/2}}
