id: convoked-counts-the-creatures-that-paid
title: Only the creatures tapped for a spell convoked it
why: Two of the three creatures help to pay, for two counters each.
rules: [702.51c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Grizzly Bears, Hill Giant, 5 Forest], hand: [Ancient Imperiosaur]}
  bob: {}
script:
  - {cast: Ancient Imperiosaur, costs: [convoke], pay: [2 Grizzly Bears, 5 Forest]}
  - resolve: all
expect:
  objects: {Ancient Imperiosaur: {counters: {+1/+1: 4}}}
