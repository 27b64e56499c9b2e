id: plus-counters-offset-minus-counters-for-survival
title: A 2/2 with three -1/-1 and two +1/+1 counters lives as a 1/1
why: Both kinds count when toughness is checked, whether or not they are then removed in pairs.
rules: [704.5f, 122.1a]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {-1/-1: 3, +1/+1: 2}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 1/1}}
