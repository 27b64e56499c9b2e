id: unleash-may-enter-with-a-counter
title: A creature with unleash enters with a counter only if its controller wishes
why: Alice takes the counter for the Cackler and declines it for the Chainwalker.
rules: [702.98a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Rakdos Cackler, Gore-House Chainwalker]}
  bob: {}
script:
  - cast: Rakdos Cackler
  - {resolve: all, choices: [{may: true}]}
  - cast: Gore-House Chainwalker
  - {resolve: all, choices: [{may: false}]}
expect:
  objects: {Rakdos Cackler: {counters: {+1/+1: 1}}, Gore-House Chainwalker: {zone: battlefield, counters: {}}}
