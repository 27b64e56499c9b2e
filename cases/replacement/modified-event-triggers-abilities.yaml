id: modified-event-triggers-abilities
title: Life gained in place of a draw triggers Ajani's Pridemate
why: The event that happens instead is a real event, which abilities can see.
rules: [614.6, 614.11]
editions: {from: 2000}
players:
  alice:
    battlefield: [Words of Worship, Ajani's Pridemate, 4 Island]
    hand: [Divination]
  bob: {}
script:
  - activate: Words of Worship
  - resolve: all
  - cast: Divination
  - resolve: all
expect:
  objects: {Ajani's Pridemate: {counters: {+1/+1: 1}}}
  players: {alice: {life: 25, hand: 1}}
