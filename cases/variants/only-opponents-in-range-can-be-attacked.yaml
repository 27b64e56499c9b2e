id: only-opponents-in-range-can-be-attacked
title: A creature can attack a neighbour, but not a player out of range or their planeswalker
why: Dave sits next to Alice on her other side. Carol is two seats away in both directions.
rules: [801.3]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
  carol: {battlefield: [Jace Beleren]}
  dave: {}
script:
  - attack: {Grizzly Bears: dave}
    refuse: [{Grizzly Bears: carol}, {Grizzly Bears: Jace Beleren}]
  - advance: end_combat
expect:
  players: {dave: {life: 18}}
