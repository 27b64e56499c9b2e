id: counters-cancel-on-noncreature-permanents
title: "+1/+1 and -1/-1 counters cancel on a land, and leave its other counters alone"
why: The check covers every permanent, even one that the counters do nothing to.
rules: [704.5q, 122.3]
claims: [faq.counters]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Forest, counters: {+1/+1: 1, -1/-1: 2, charge: 1}}]}
  bob: {}
expect:
  objects: {Forest: {zone: battlefield, counters: {-1/-1: 1, charge: 1}}}
