id: plus-and-minus-counters-stay-side-by-side
title: "+1/+1 and -1/-1 counters both stay on a creature"
why: The list of state-based effects had no entry that cancels them. Only their effects offset each other.
rules: [420.5]
claims: [sbe.only-ten]
tags: [position-only]
editions: {until: 2003}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, -1/-1: 1}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 3/3, counters: {+1/+1: 2, -1/-1: 1}}}
