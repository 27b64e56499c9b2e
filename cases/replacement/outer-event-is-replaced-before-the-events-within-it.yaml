id: outer-event-is-replaced-before-the-events-within-it
title: Alms Collector replaces a double draw before Thought Reflection sees a single one
why: >-
  The instruction to draw two is replaced first, with no choice. Only the one draw that is left for that
  player is then doubled.
rules: [616.1g, 121.2a]
examples: [616.1g/1]
editions: {from: 2019}
players:
  alice:
    battlefield: [Thought Reflection, 3 Island]
    hand: [Divination]
  bob: {battlefield: [Alms Collector]}
script:
  - cast: Divination
  - resolve: all
expect:
  players: {alice: {hand: 2}, bob: {hand: 1}}
