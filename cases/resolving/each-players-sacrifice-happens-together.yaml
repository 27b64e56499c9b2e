id: each-players-sacrifice-happens-together
title: Innocent Blood takes both creatures at once, so Blood Artist sees both die
why: >-
  Both players choose, and only then are the sacrifices made. The active player's Artist has not already
  gone when Bob's creature dies.
rules: [608.2e, 608.2f, 101.4]
examples: [608.2f/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Blood Artist, Hill Giant, Swamp], hand: [Innocent Blood]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - cast: Innocent Blood
  - resolve: all
    choices: [{pick: [Blood Artist], by: alice}, {pick: [Grizzly Bears], by: bob}, {targets: [bob], times: 2}]
expect:
  objects: {Blood Artist: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 22}, bob: {life: 18}}
