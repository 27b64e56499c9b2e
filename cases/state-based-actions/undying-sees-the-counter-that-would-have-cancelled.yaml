id: undying-sees-the-counter-that-would-have-cancelled
title: Young Wolf with a +1/+1 counter does not return after getting three -1/-1 counters
why: >-
  It dies in the same round in which its counters would cancel, and is remembered as it was before that
  round, with the +1/+1 counter.
rules: [704.8, 702.93a]
examples: [704.8/1]
claims: [cr704.wolf]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Swamp], hand: [Skinrender]}
  bob: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]}
script:
  - cast: Skinrender
  - resolve: top
    choices: [{targets: [Young Wolf]}]
  - resolve: top
expect:
  objects: {Young Wolf: {zone: graveyard}}
  stack: []
