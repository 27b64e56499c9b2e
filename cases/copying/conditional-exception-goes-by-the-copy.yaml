id: conditional-exception-goes-by-the-copy
title: An exception for creatures does not apply to a copy of an animated land
why: Spark Double enters as a Mutavault that is no creature, so it gets no counter.
rules: [707.9f]
examples: [707.9f/1]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Island, Mutavault], hand: [Spark Double]}
  bob: {}
script:
  - {activate: Mutavault, ability: 2, pay: [Island]}
  - resolve: all
  - {cast: Spark Double, pay: [4 Island]}
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Spark Double: {types: [Land], counters: {}}}
