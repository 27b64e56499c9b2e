id: target-that-left-and-returned-is-illegal
title: Shock misses a creature that was exiled and returned in response
why: The creature that came back is not the object that was targeted.
rules: [608.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Grizzly Bears, Plains], hand: [Cloudshift]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, damage: 0}, Shock: {zone: graveyard}}
