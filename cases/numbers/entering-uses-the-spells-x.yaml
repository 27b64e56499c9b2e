id: entering-uses-the-spells-x
title: A permanent enters with counters by the X of its spell
why: >-
  The replacement effect takes X from the spell that became the permanent.
rules: [107.3m]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Forest]
    hand: [Endless One]
  bob: {}
script:
  - cast: Endless One
    x: 3
  - resolve: all
expect:
  objects: {Endless One: {counters: {+1/+1: 3}}}
