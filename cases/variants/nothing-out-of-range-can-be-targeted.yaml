id: nothing-out-of-range-can-be-targeted
title: Shock cannot target a player out of range or their creature
why: Carol is two seats from Alice, and what she controls is as far. Dave's creature is in reach.
rules: [801.4, 801.2, 801.2a]
examples: [801.2a/1]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {}
  carol: {battlefield: [Hill Giant]}
  dave: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [carol], illegal: true}
  - {cast: Shock, targets: [Hill Giant], illegal: true}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
