id: battle-timing
title: A battle is cast with an empty stack and enters with its printed defense
why: >-
  It has to wait for Shock.
rules: [310.1, 210.1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, 3 Plains]
    hand: [Shock, Invasion of Dominaria]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - cast: Invasion of Dominaria
    illegal: true
  - resolve: all
  - cast: Invasion of Dominaria
  - resolve: all
expect:
  objects: {Invasion of Dominaria: {counters: {defense: 5}}}
  players: {alice: {life: 24}, bob: {life: 18}}
