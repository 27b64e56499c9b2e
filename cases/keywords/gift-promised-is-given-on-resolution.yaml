id: gift-promised-is-given-on-resolution
title: A promised Food goes to the opponent, and the spell knows that it was promised
why: So Alice does not lose the 2 life.
rules: [702.174a, 702.174b, 702.174d, 702.174k]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Nocturnal Hunger]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Nocturnal Hunger, costs: [gift], targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  count: [{name: Food, controller: bob, is: 1}]
