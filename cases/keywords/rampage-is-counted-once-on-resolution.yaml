id: rampage-is-counted-once-on-resolution
title: A blocker removed before rampage resolves is not counted, and one removed afterwards still is
why: The bonus is worked out as the ability resolves, and then stays as it is.
rules: [702.23b]
editions: {from: 2014}
players:
  alice: {battlefield: [Wolverine Pack, 2 Mountain], hand: [2 Shock]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant]}
script:
  - attack: [Wolverine Pack]
  - block: {Grizzly Bears: Wolverine Pack, Gray Ogre: Wolverine Pack, Hill Giant: Wolverine Pack}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: all
expect:
  objects: {Wolverine Pack: {pt: 4/6}, Grizzly Bears: {zone: graveyard}, Gray Ogre: {zone: graveyard}}
