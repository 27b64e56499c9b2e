id: target-that-no-longer-fits-is-illegal
title: Terror does nothing to a creature that has become black
why: The targeting description is applied again on resolution.
rules: [608.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Swamp], hand: [Terror]}
  bob: {battlefield: [Grizzly Bears, Swamp], hand: [Deathlace]}
script:
  - cast: Terror
    targets: [Grizzly Bears]
  - cast: Deathlace
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, colors: [black]}, Terror: {zone: graveyard}}
