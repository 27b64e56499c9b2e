id: gift-of-a-treasure
title: A promised Treasure goes to the opponent
why: With the promise, the Blast also deals 3 damage to Bob.
rules: [702.174h]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [Blooming Blast]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Blooming Blast, costs: [gift], targets: [Hill Giant]}
  - resolve: all
expect:
  count: [{name: Treasure, controller: bob, is: 1}]
  players: {bob: {life: 17}}
