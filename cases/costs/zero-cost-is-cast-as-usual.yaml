id: zero-cost-is-cast-as-usual
title: A spell that costs zero is cast with no mana and uses the stack
why: >-
  Ornithopter needs no resources, but waits in the hand until it is cast.
rules: [107.4d, 118.5, 118.5a]
editions: {from: 2026}
players:
  alice:
    hand: [Ornithopter]
  bob: {}
script:
  - expect: {objects: {Ornithopter: {zone: hand}}}
  - cast: Ornithopter
expect:
  stack: [Ornithopter]
