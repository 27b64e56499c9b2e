id: x-is-zero-through-cascade
title: A spell cast for free through cascade has an X of zero
why: >-
  Endless One enters without counters and dies, though lands were left to pay with.
rules: [107.3b]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain, 3 Forest]
    hand: [Bloodbraid Elf]
    library: [Endless One, Plains]
  bob: {}
script:
  - cast: Bloodbraid Elf
  - resolve: all
    choices: [{may: true}]
expect:
  objects: {Endless One: {zone: graveyard}}
