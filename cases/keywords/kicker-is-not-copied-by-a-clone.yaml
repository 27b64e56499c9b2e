id: kicker-is-not-copied-by-a-clone
title: A copy of a kicked creature was not kicked
why: The Clone has the Drake's abilities, but its own spell paid no kicker.
rules: [702.33e]
editions: {from: 2026}
players:
  alice: {battlefield: [11 Island], hand: [Academy Drake, Clone]}
  bob: {}
script:
  - {cast: Academy Drake, costs: [kicker]}
  - resolve: all
  - cast: Clone
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Academy Drake], optional: true}]}
expect:
  objects: {Academy Drake: {pt: 4/4}, Clone: {pt: 2/2, counters: {}}}
