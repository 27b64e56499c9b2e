id: doubling-counters-puts-counters
title: Doubling counters puts on as many as are there
why: >-
  With Hardened Scales the first instruction puts two counters. Doubling puts two more, which the Scales raise
  to three.
rules: [701.10e]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Hardened Scales, 3 Forest], hand: [Invigorating Surge]}
  bob: {}
script:
  - {cast: Invigorating Surge, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {counters: {+1/+1: 5}}}
