id: color-indicator
title: A color indicator colors a card without colored symbols
why: >-
  The Kobolds cost zero and are red.
rules: [202.2e, 204.2, 107.13]
editions: {from: 2026}
players:
  alice:
    battlefield: [Crimson Kobolds]
  bob: {}
expect:
  objects: {Crimson Kobolds: {colors: [red]}}
