id: gift-of-a-countered-spell-is-not-given
title: A countered spell gives no gift
why: The gift is part of its resolution.
rules: [702.174j]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Nocturnal Hunger]}
  bob: {battlefield: [Grizzly Bears, 2 Island], hand: [Counterspell]}
script:
  - {cast: Nocturnal Hunger, costs: [gift], targets: [Grizzly Bears]}
  - {cast: Counterspell, targets: [Nocturnal Hunger]}
  - resolve: all
expect:
  count: [{name: Food, is: 0}]
  objects: {Nocturnal Hunger: {zone: graveyard}}
