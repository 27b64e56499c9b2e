id: planeswalker-that-spends-its-last-loyalty-dies-first
title: A planeswalker that pays its last loyalty is in the graveyard while its ability waits
why: The check after the activation finds no loyalty. The ability resolves all the same.
rules: [704.5i, 122.1e]
claims: [cr704.loyalty]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}]}
  bob: {}
script:
  - activate: Jace Beleren
    ability: 2
    targets: [alice]
  - expect: {objects: {Jace Beleren: {zone: graveyard}}, stack: [{ability: Jace Beleren}]}
  - resolve: top
expect:
  players: {alice: {hand: 1}}
