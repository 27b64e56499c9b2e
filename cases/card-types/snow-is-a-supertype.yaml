id: snow-is-a-supertype
title: Only permanents with the snow supertype count as snow
why: >-
  Skred counts two of the three lands.
rules: [205.4g]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Snow-Covered Mountain, Mountain]
    hand: [Skred]
  bob:
    battlefield: [Craw Wurm]
script:
  - cast: Skred
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {damage: 2}}
