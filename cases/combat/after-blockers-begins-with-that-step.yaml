id: after-blockers-begins-with-that-step
title: A spell for after blockers are declared is legal in that step with no blocks, and not earlier
why: The wording points at the start of the declare blockers step, whether or not there are any blockers.
rules: [506.7, 506.7b]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Hill Giant]
  - {cast: Flash Foliage, targets: [Hill Giant], illegal: true}
  - advance: declare_blockers
  - {cast: Flash Foliage, targets: [Hill Giant]}
expect:
  stack: [Flash Foliage]
