id: planeswalker-enters-with-loyalty
title: A planeswalker enters with its loyalty and uses one ability a turn
why: >-
  Jace starts at 3, and pays 1 for the only activation that he gets.
rules: [306.5b, 209.1, 306.5d, 209.2, 113.5, 107.7, 306.2, 606.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island]
    hand: [Jace Beleren]
  bob: {}
script:
  - cast: Jace Beleren
  - resolve: all
  - activate: Jace Beleren
    targets: [alice]
    ability: 2
  - resolve: all
  - activate: Jace Beleren
    ability: 1
    illegal: true
expect:
  objects: {Jace Beleren: {counters: {loyalty: 2}}}
