id: shield-in-range-stops-a-source-out-of-range
title: Mending Hands on a neighbour prevents damage from a source out of range
why: The effect singles out the recipient, so only Bob has to be in range of Alice.
rules: [801.13b]
examples: [801.13b/2]
editions: {from: 2014}
range_of_influence: 1
start: {active: carol}
players:
  alice: {battlefield: [Plains], hand: [Mending Hands]}
  bob: {}
  carol: {battlefield: [Mountain], hand: [Lightning Bolt]}
  dave: {}
script:
  - {cast: Lightning Bolt, targets: [bob]}
  - {cast: Mending Hands, targets: [bob]}
  - resolve: all
expect:
  objects: {Lightning Bolt: {zone: graveyard}}
  players: {bob: {life: 20}}
