id: other-counters-are-not-loyalty
title: A planeswalker with only +1/+1 counters goes to the graveyard
why: No other kind of counter stands in for loyalty.
rules: [704.5i, 122.1e]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {}
  bob: {battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 0, +1/+1: 2}}]}
expect:
  objects: {Garruk Wildspeaker: {zone: graveyard}}
