id: sacrificed-creatures-counters-are-put-on-another
title: Zack Fair's ability hands on the counters he had when he was sacrificed
why: He left as a cost, long before the resolution. The target gets new counters to match those he last had.
rules: [122.9]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Zack Fair, counters: {+1/+1: 2, charge: 1}}, Grizzly Bears, Plains]}
  bob: {}
script:
  - activate: Zack Fair
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects:
    Zack Fair: {zone: graveyard}
    Grizzly Bears: {pt: 4/4, counters: {+1/+1: 2, charge: 1}}
