id: persist-sees-the-counter-that-would-have-cancelled
title: A creature with persist that dies with both kinds of counter does not return
why: Its death and the cancelling fall in one round, so it is remembered with its -1/-1 counter.
rules: [704.8, 702.79a]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Safehold Elite, damage: 2, counters: {+1/+1: 1, -1/-1: 1}}]}
  bob: {}
expect:
  objects: {Safehold Elite: {zone: graveyard}}
  stack: []
