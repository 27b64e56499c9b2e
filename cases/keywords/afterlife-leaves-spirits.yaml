id: afterlife-leaves-spirits
title: A creature with afterlife 2 leaves two flying Spirits when it dies
why: They are 1/1, and both white and black.
rules: [702.135a]
editions: {from: 2026}
players:
  alice: {battlefield: [Ministrant of Obligation, Mountain], hand: [Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [Ministrant of Obligation]}
  - resolve: all
expect:
  objects: {Ministrant of Obligation: {zone: graveyard}}
  count: [{name: Spirit, pt: 1/1, has: [flying], with: {colors: [white, black]}, is: 2}]
