id: surplus-counters-remain-after-cancelling
title: Whichever kind of counter there was more of is left over
why: Only as many pairs go as the smaller pile allows.
rules: [704.5q, 122.3]
claims: [faq.counters, cr704.counters]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 3, -1/-1: 1}}]}
  bob: {battlefield: [{card: Craw Wurm, counters: {+1/+1: 2, -1/-1: 3}}]}
expect:
  objects:
    Grizzly Bears: {pt: 4/4, counters: {+1/+1: 2}}
    Craw Wurm: {pt: 5/3, counters: {-1/-1: 1}}
