id: negative-x-gives-no-bonus
title: Chameleon Colossus with negative power gets nothing from its own ability
why: >-
  X would be -1, and zero is used in its place.
rules: [107.1b]
examples: [107.1b/3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Chameleon Colossus, 5 Forest]
    hand: [Shrink]
  bob: {}
script:
  - cast: Shrink
    targets: [Chameleon Colossus]
  - resolve: all
  - activate: Chameleon Colossus
  - resolve: all
expect:
  objects: {Chameleon Colossus: {power: -1, toughness: 4}}
