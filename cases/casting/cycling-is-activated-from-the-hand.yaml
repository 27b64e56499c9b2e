id: cycling-is-activated-from-the-hand
title: Cycling Barren Moor discards it at once, and a cycling trigger resolves before the draw
why: The discard is part of the cost, so the trigger goes on the stack above the cycling ability.
rules: [602.2b, 603.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Swamp, Drannith Healer], hand: [Barren Moor]}
  bob: {}
script:
  - {activate: Barren Moor, ability: 2}
  - expect:
      objects: {Barren Moor: {zone: graveyard}}
      stack: [{ability: Drannith Healer}, {ability: Barren Moor}]
  - resolve: all
expect:
  players: {alice: {life: 21, hand: 1}}
