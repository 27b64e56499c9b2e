id: anthem-offsets-minus-counters
title: A 2/2 with two -1/-1 counters lives under Glorious Anthem
why: Only the final toughness counts, not the 0 that the counters alone would give.
rules: [704.5f]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {-1/-1: 2}}, Glorious Anthem]}
  bob: {}
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 1/1}}
