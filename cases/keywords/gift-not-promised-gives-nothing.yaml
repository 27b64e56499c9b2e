id: gift-not-promised-gives-nothing
title: Without the promise there is no gift
why: Alice loses 2 life for that.
rules: [702.174a, 702.174k]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Nocturnal Hunger]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Nocturnal Hunger, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  count: [{name: Food, is: 0}]
  players: {alice: {life: 18}}
