id: replacement-covers-every-players-simultaneous-sacrifice
title: Samurai of the Pale Curtain sacrificed to Innocent Blood exiles the opponent's creature too
why: Both creatures leave in one event, so the Samurai's effect is still there for the second player's.
rules: [101.4, 614.1]
editions: {from: 2014}
players:
  alice: {battlefield: [Samurai of the Pale Curtain, Swamp], hand: [Innocent Blood]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Innocent Blood
  - resolve: top
expect:
  objects: {Samurai of the Pale Curtain: {zone: exile}, Grizzly Bears: {zone: exile}}
