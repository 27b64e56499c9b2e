id: creature-taps-for-mana-and-is-then-sacrificed
title: Llanowar Elves can make mana for a spell and then be sacrificed to it
why: Mana abilities are used before any cost is paid, so the same creature serves twice.
rules: [601.2g, 601.2h]
editions: {from: 2003}
players:
  alice: {battlefield: [Llanowar Elves, Swamp], hand: [Altar's Reap]}
  bob: {}
script:
  - cast: Altar's Reap
    pay: [Llanowar Elves, Swamp]
expect:
  stack: [Altar's Reap]
  objects: {Llanowar Elves: {zone: graveyard}}
