id: activated-ability-stays-with-its-activator
title: Stealing a creature in response does not steal the ability it has on the stack
why: The ability belongs to the player who activated it, so that player draws the card.
rules: [405.4, 602.2a, 113.8]
editions: {from: 2000}
players:
  alice: {battlefield: [Archivist]}
  bob: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - activate: Archivist
  - cast: Ray of Command
    targets: [Archivist]
  - resolve: all
expect:
  objects: {Archivist: {controller: bob}}
  players: {alice: {hand: 1}, bob: {hand: 0}}
