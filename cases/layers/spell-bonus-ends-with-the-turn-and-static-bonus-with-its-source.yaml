id: spell-bonus-ends-with-the-turn-and-static-bonus-with-its-source
title: Giant Growth ends with the turn, and Glorious Anthem when it leaves
why: >-
  A resolved spell's effect runs for the time it names. A static ability names no time and works for exactly
  as long as its permanent is there.
rules: [611.2a, 611.3b, 604.2, 113.3d]
claims: [layers.durations, layers.origins, layers.recomputed]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Glorious Anthem, Forest]
    hand: [Giant Growth]
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
  - advance: end
  - expect: {objects: {Grizzly Bears: {pt: 6/6}}}
  - advance: upkeep
  - expect: {objects: {Grizzly Bears: {pt: 3/3}}}
  - cast: Disenchant
    targets: [Glorious Anthem]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Glorious Anthem: {zone: graveyard}}
