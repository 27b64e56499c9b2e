id: counters-on-different-creatures-do-not-cancel
title: A +1/+1 counter on one creature and a -1/-1 counter on another both stay
why: Counters pair off only on the same permanent.
rules: [704.5q, 122.3]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {-1/-1: 1}}]
  bob: {}
expect:
  objects:
    Grizzly Bears: {pt: 3/3, counters: {+1/+1: 1}}
    Hill Giant: {pt: 2/2, counters: {-1/-1: 1}}
