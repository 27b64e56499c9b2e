id: uncounterable-works-on-the-stack
title: An ability that stops countering works on the stack
why: >-
  Counterspell can target the Tyrant, and does nothing to it.
rules: [113.6g, 604.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Forest]
    hand: [Carnage Tyrant]
  bob:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - cast: Carnage Tyrant
  - cast: Counterspell
    targets: [Carnage Tyrant]
  - resolve: all
expect:
  objects: {Carnage Tyrant: {zone: battlefield}}
