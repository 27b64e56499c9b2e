id: x-is-zero-off-the-stack
title: A permanent cast with a large X has the mana value of an X of zero
why: >-
  On the battlefield Endless One has mana value 0, so Smother can target it.
rules: [107.3g, 202.3e]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Swamp]
    hand: [Endless One, Smother]
  bob: {}
script:
  - cast: Endless One
    x: 4
  - resolve: all
  - cast: Smother
    targets: [Endless One]
  - resolve: all
expect:
  objects: {Endless One: {zone: graveyard}}
