id: infect-damage-to-a-planeswalker-removes-loyalty
title: Damage with infect removes loyalty like any other damage
why: >-
  Infect changes the results for creatures and players only, so no counter is added and nobody is poisoned.
rules: [120.3c]
editions: {from: 2014}
players:
  alice: {battlefield: [Glistener Elf]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Glistener Elf: Jace Beleren}
  - advance: end_combat
expect:
  objects: {Jace Beleren: {counters: {loyalty: 2}}}
  players: {bob: {life: 20, poison: 0}}
