id: monstrosity-works-once
title: Monstrosity gives its counters only to a permanent that is not yet monstrous
why: >-
  The first of the two abilities to resolve makes the Lion monstrous, and the other then does nothing.
rules: [701.37a]
editions: {from: 2026}
players:
  alice: {battlefield: [Fleecemane Lion, 10 Savannah]}
  bob: {}
script:
  - activate: Fleecemane Lion
  - activate: Fleecemane Lion
  - resolve: all
expect:
  objects: {Fleecemane Lion: {counters: {+1/+1: 1}, has: [hexproof]}}
