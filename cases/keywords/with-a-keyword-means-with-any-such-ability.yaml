id: with-a-keyword-means-with-any-such-ability
title: A creature with level up is one that has a level up ability of any cost
why: The Teacher gives counters to both levelers, whatever their costs, and none to the Bears.
rules: [702.1d]
editions: {from: 2026}
players:
  alice:
    battlefield: [Student of Warfare, Knight of Cliffhaven, Grizzly Bears, 3 Island]
    hand: [Venerated Teacher]
  bob: {}
script:
  - cast: Venerated Teacher
  - resolve: all
expect:
  objects:
    Student of Warfare: {counters: {level: 2}}
    Knight of Cliffhaven: {counters: {level: 2}}
    Grizzly Bears: {counters: {}}
