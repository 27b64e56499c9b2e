id: signet-pays-for-a-spell
title: A land and a Signet pay for a spell of two mana
rules: [601.2g, 605.3a]
why: The Forest pays for the Signet, whose two mana pay for the spell.
editions: {from: 2014}
players:
  alice: {battlefield: [Forest, Izzet Signet], hand: [Goblin Piker]}
  bob: {}
script:
  - {cast: Goblin Piker, pay: [Forest, Izzet Signet]}
expect:
  stack: [Goblin Piker]
