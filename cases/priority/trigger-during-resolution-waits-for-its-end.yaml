id: trigger-during-resolution-waits-for-its-end
title: Abilities that trigger while a spell resolves do nothing until it has finished
why: >-
  Each draw sets off Underworld Dreams, but both triggers only reach the stack after Divination has left it.
rules: [117.2a, 603.2, 603.3]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Island], hand: [Divination]}
  bob: {battlefield: [Underworld Dreams]}
script:
  - cast: Divination
  - resolve: top
  - expect:
      stack: [{ability: Underworld Dreams}, {ability: Underworld Dreams}]
      priority: alice
      players: {alice: {life: 20, hand: 2, graveyard: [Divination]}}
  - resolve: all
expect:
  players: {alice: {life: 18}}
