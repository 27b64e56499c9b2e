id: entering-with-counters-counts-as-getting-them
title: Hardened Scales adds to the counters that a creature enters with
why: Counters given on entry are put on the creature just as later ones are.
rules: [122.6]
editions: {from: 2014}
players:
  alice: {battlefield: [Hardened Scales, 2 Forest], hand: [Endless One]}
  bob: {}
script:
  - cast: Endless One
    x: 2
  - resolve: top
expect:
  objects: {Endless One: {pt: 3/3, counters: {+1/+1: 3}}}
