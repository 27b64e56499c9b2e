id: counters-are-lost-in-a-zone-change
title: A flickered creature comes back without its counters
why: Counters stay with the object that left, and the one that returns is new.
rules: [122.2, 400.7]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}, Plains], hand: [Cloudshift]}
  bob: {}
script:
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield, pt: 2/2, counters: {}}}
