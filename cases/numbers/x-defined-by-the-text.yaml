id: x-defined-by-the-text
title: An X that the text defines is worked out as the spell resolves
why: >-
  Three Swamps make X equal to 3 for both the damage and the life.
rules: [107.3c]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp, Plains]
    hand: [Tendrils of Corruption]
  bob:
    battlefield: [Craw Wurm]
script:
  - cast: Tendrils of Corruption
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {damage: 3}}
  players: {alice: {life: 23}}
