id: die-modifier-changes-the-result
title: What is added to a roll counts towards the row of the table
why: A natural 14 and one card in hand make 15, so Alice scries before she draws.
rules: [706.2, 706.3]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Diviner's Portent, Hill Giant], library: [Forest, Swamp]}
  bob: {}
script:
  - {cast: Diviner's Portent, x: 1}
  - {resolve: all, choices: [{die: 14}, {pick: [Forest]}]}
expect:
  players: {alice: {hand: [Hill Giant, Swamp]}}
