id: explore-takes-a-land
title: Exploring puts a land into the hand, and then gives no counter
why: >-
  The card revealed is a land, so the Branchwalker stays as it is.
rules: [701.44a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest], hand: [Merfolk Branchwalker], library: [Island, Shock]}
  bob: {}
script:
  - cast: Merfolk Branchwalker
  - resolve: all
expect:
  objects: {Island: {zone: hand}, Merfolk Branchwalker: {counters: {}}}
