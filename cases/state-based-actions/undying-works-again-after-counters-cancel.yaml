id: undying-works-again-after-counters-cancel
title: Young Wolf returns if its +1/+1 counter was cancelled before it died
why: >-
  The Wolf survives the -1/-1 counter, and both counters are really removed. When it dies later it has none.
rules: [704.5q, 702.93a]
claims: [faq.counters, cr704.counters]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Mountain], hand: [Scar, Shock]}
  bob: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]}
script:
  - cast: Scar
    targets: [Young Wolf]
  - resolve: top
  - expect: {objects: {Young Wolf: {pt: 1/1, counters: {}}}, stack: []}
  - cast: Shock
    targets: [Young Wolf]
  - resolve: all
expect:
  objects: {Young Wolf: {zone: battlefield, pt: 2/2, counters: {+1/+1: 1}}}
