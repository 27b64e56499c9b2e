id: explore-with-an-empty-library-still-counts
title: A creature explores an empty library, and gets the counter
why: >-
  No land is revealed, so the Branchwalker grows. It has explored, so the Walker triggers.
rules: [701.44a, 701.44b]
editions: {from: 2026}
players:
  alice: {battlefield: [Wildgrowth Walker, 2 Forest], hand: [Merfolk Branchwalker], library: []}
  bob: {}
script:
  - cast: Merfolk Branchwalker
  - resolve: all
    choices: [{may: false, optional: true}]
expect:
  objects: {Merfolk Branchwalker: {counters: {+1/+1: 1}}}
  players: {alice: {life: 23}}
