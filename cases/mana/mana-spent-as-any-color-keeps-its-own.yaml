id: mana-spent-as-any-color-keeps-its-own
title: Green mana spent as though it were any color is still green for sunburst
why: >-
  The permission changes how the cost may be paid, and not what was spent.
rules: [609.4b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Chromatic Orrery, 3 Forest]
    hand: [Pentad Prism, Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
    pay: [Forest]
  - resolve: all
  - cast: Pentad Prism
    pay: [2 Forest]
  - resolve: all
expect:
  objects: {Pentad Prism: {counters: {charge: 1}}}
  players: {bob: {life: 18}}
