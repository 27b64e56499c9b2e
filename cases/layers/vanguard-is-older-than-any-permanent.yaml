id: vanguard-is-older-than-any-permanent
title: Humility takes away the reach that a vanguard gives
why: >-
  The vanguard dates from the start of the game, so it applies before Humility, even to a creature newer
  than both.
rules: [613.7i]
editions: {from: 2014}
variant: vanguard
players:
  alice: {battlefield: [{card: Grizzly Bears, timestamp: 1}, 2 Plains], hand: [Disenchant], command: [Orim]}
  bob: {battlefield: [Humility], command: [Orim]}
script:
  - expect: {objects: {Grizzly Bears: {lacks: [reach]}}}
  - {cast: Disenchant, targets: [Humility]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {has: [reach]}, Humility: {zone: graveyard}}
