id: up-to-two-targets-may-be-none
title: Pull from the Grave can be cast with no target although there is one to be had
why: A spell with "up to" so many targets may have none. It then resolves and does the rest.
rules: [601.2c, 115.6]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Swamp], hand: [Pull from the Grave], graveyard: [Grizzly Bears]}
  bob: {}
script:
  - cast: Pull from the Grave
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 22}}
