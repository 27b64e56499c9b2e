id: only-the-flipper-wins
title: A lost flip is won by nobody
why: Bob's Chance Encounter gets no counter when Alice loses, and Alice's gets one when she wins.
rules: [705.2]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Mountain, {card: Chance Encounter, as: own}], hand: [Crazed Firecat]}
  bob: {battlefield: [{card: Chance Encounter, as: other}]}
script:
  - cast: Crazed Firecat
  - {resolve: all, choices: [{coin: win}, {coin: lose}]}
expect:
  objects: {own: {counters: {luck: 1}}, other: {counters: {}}}
