id: station-may-go-by-toughness
title: Under Tapestry Warden a Wall stations by its toughness
why: >-
  A static ability can change which number of the tapped creature is counted.
rules: [702.184c]
examples: [702.184c/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Tapestry Warden, Wall of Stone, Lumen-Class Frigate]
  bob: {}
script:
  - activate: Lumen-Class Frigate
    choices: [{pick: [Wall of Stone]}]
  - resolve: all
expect:
  objects: {Lumen-Class Frigate: {counters: {charge: 8}}}
