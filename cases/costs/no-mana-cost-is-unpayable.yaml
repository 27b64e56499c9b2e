id: no-mana-cost-is-unpayable
title: A card without a mana cost cannot be cast by paying it
why: >-
  No mana cost is not the same as a cost of zero.
rules: [118.6, 202.1b]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Island]
    hand: [Ancestral Vision, Ornithopter]
  bob: {}
script:
  - cast: Ancestral Vision
    targets: [alice]
    illegal: true
  - cast: Ornithopter
expect:
  stack: [Ornithopter]
