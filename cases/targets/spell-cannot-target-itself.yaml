id: spell-cannot-target-itself
title: A counterspell cannot be its own target
why: >-
  It needs some other spell on the stack.
rules: [115.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Island]
    hand: [Counterspell, Ornithopter]
  bob: {}
script:
  - cast: Counterspell
    targets: [Counterspell]
    illegal: true
  - cast: Ornithopter
  - cast: Counterspell
    targets: [Ornithopter]
  - resolve: all
expect:
  objects: {Ornithopter: {zone: graveyard}}
