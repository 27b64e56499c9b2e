id: gift-given-triggers
title: Giving a gift triggers what waits for that
why: The Gerbils draw Alice a card when the spell has resolved.
rules: [702.174c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp, Jolly Gerbils], hand: [Nocturnal Hunger]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Nocturnal Hunger, costs: [gift], targets: [Grizzly Bears]}
  - expect: {stack: 1}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {hand: 1}}
