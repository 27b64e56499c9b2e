id: draw-step-with-an-empty-library-loses-before-priority
title: A player with no library loses as their draw step begins
why: The draw comes first and the check straight after it, so nobody gets priority in that step.
rules: [704.5b, 104.3c, 704.3]
claims: [faq.draw, faq.timing, cr704.step-order, cr704.three-losses]
editions: {from: 2014}
start: {step: upkeep}
players:
  alice: {library: []}
  bob: {}
script:
  - pass: alice
  - expect: {result: ongoing}
  - pass: bob
expect:
  result: {winner: bob}
