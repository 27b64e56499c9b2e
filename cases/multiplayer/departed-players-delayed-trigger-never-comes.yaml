id: departed-players-delayed-trigger-never-comes
title: A creature exiled until the end step stays exiled if the spell's caster has left
why: >-
  The delayed trigger would be controlled by a player who is gone, so it is not put on the stack.
rules: [800.4d]
examples: [800.4d/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant]
  bob:
    battlefield: [2 Plains]
    hand: [Turn to Mist]
  carol: {}
script:
  - cast: Turn to Mist
    targets: [Hill Giant]
  - resolve: all
  - concede: bob
  - advance: upkeep
expect:
  objects: {Hill Giant: {zone: exile}}
  players: {bob: {lost: true}}
