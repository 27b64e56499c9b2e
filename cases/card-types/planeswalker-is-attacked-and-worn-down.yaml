id: planeswalker-is-attacked-and-worn-down
title: Damage takes a planeswalker's loyalty until none is left
why: >-
  The Bears take two counters, and Shock the last.
rules: [306.6, 306.8, 306.9, 306.5c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Mountain]
    hand: [Shock]
  bob:
    battlefield: [Jace Beleren]
script:
  - attack: {Grizzly Bears: Jace Beleren}
  - advance: main2
  - expect: {objects: {Jace Beleren: {counters: {loyalty: 1}}}}
  - cast: Shock
    targets: [Jace Beleren]
  - resolve: all
expect:
  objects: {Jace Beleren: {zone: graveyard}}
