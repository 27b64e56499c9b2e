id: cards-are-drawn-one-by-one
title: Drawing two cards is two draws from the top
why: >-
  Underworld Dreams triggers for each.
rules: [121.1, 121.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island]
    hand: [Divination]
    library: [Forest, Swamp, Mountain]
  bob:
    battlefield: [Underworld Dreams]
script:
  - cast: Divination
  - resolve: all
expect:
  players: {alice: {life: 18, hand: [Forest, Swamp]}}
