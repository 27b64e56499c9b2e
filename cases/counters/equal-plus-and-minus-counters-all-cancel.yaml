id: equal-plus-and-minus-counters-all-cancel
title: Two +1/+1 and two -1/-1 counters leave none
why: >-
  They are removed in pairs, off the stack. The French FAQ says that one kind is left, which is not so when
  the numbers match.
rules: [704.5q, 122.3]
claims: [faq.counters, cr704.counters]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, -1/-1: 2}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 2/2, counters: {}}}
  stack: []
  sba_rounds: [{counters-cancel: [Grizzly Bears]}]
