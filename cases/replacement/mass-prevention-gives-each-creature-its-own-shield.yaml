id: mass-prevention-gives-each-creature-its-own-shield
title: Kitsune Palliator shields each creature that is there when its ability resolves
why: Every creature gets a separate shield at that moment. One that arrives later has none.
rules: [615.11]
examples: [615.11/1]
editions: {from: 2014}
players:
  alice:
    battlefield: [Kitsune Palliator, 2 Mountain, 2 Forest]
    hand: [Grizzly Bears, Pyroclasm]
  bob: {battlefield: [Gray Ogre]}
script:
  - activate: Kitsune Palliator
  - resolve: all
  - cast: Grizzly Bears
  - resolve: all
  - cast: Pyroclasm
  - resolve: all
expect:
  objects: {Kitsune Palliator: {damage: 1}, Gray Ogre: {damage: 1}, Grizzly Bears: {zone: graveyard}}
