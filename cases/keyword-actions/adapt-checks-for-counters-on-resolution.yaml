id: adapt-checks-for-counters-on-resolution
title: Adapting gives counters only to a creature that has none
why: >-
  Both activations are legal. The second to resolve finds a counter there.
rules: [701.46a]
editions: {from: 2026}
players:
  alice: {battlefield: [Aeromunculus, 8 Tropical Island]}
  bob: {}
script:
  - activate: Aeromunculus
  - activate: Aeromunculus
  - resolve: all
expect:
  objects: {Aeromunculus: {counters: {+1/+1: 1}}}
