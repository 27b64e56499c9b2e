id: copy-has-the-adventure
title: A copy of an adventurer creature has an Adventure
why: Mysterious Pathlighter gives Clone a counter as it enters.
rules: [715.2b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Mysterious Pathlighter, Merfolk Secretkeeper], hand: [Clone]}
  bob: {}
script:
  - cast: Clone
  - {resolve: all, choices: [{may: true}, {pick: [Merfolk Secretkeeper]}]}
expect:
  objects: {Clone: {pt: 1/5}}
