id: activator-keeps-the-ability
title: An ability stays with its activator when its source changes hands
why: >-
  Bob takes the Archivist in response, and Alice still draws.
rules: [113.8]
editions: {from: 2026}
players:
  alice:
    battlefield: [Archivist]
  bob:
    battlefield: [4 Island]
    hand: [Ray of Command]
script:
  - activate: Archivist
  - cast: Ray of Command
    targets: [Archivist]
  - resolve: all
expect:
  objects: {Archivist: {controller: bob}}
  players: {alice: {hand: 1}, bob: {hand: 0}}
