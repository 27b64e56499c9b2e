id: negative-toughness-kills
title: A 6/4 with five -1/-1 counters goes to the graveyard
why: It is 1/-1, and a toughness below 0 counts the same as 0.
rules: [704.5f]
claims: [sbe.toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Craw Wurm, counters: {-1/-1: 5}}]}
  bob: {}
expect:
  objects: {Craw Wurm: {zone: graveyard}}
