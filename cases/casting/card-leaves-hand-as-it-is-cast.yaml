id: card-leaves-hand-as-it-is-cast
title: Casting a spell shrinks Maro before the spell resolves
why: The card is on the stack from the start of casting, so it no longer counts as being in hand.
rules: [601.2a]
editions: {from: 2000}
players:
  alice: {battlefield: [Maro, 3 Island], hand: [Divination]}
  bob: {}
script:
  - cast: Divination
expect:
  stack: [Divination]
  objects: {Maro: {zone: graveyard}}
