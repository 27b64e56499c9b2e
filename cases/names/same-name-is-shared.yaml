id: same-name-is-shared
title: Echoing Truth returns every permanent that shares its target's name
why: >-
  The two Bears have one name whoever controls them, and the Giant has another.
rules: [201.2a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Island, {card: Grizzly Bears, as: mine}]
    hand: [Echoing Truth]
  bob:
    battlefield: [{card: Grizzly Bears, as: theirs}, Hill Giant]
script:
  - cast: Echoing Truth
    targets: [theirs]
  - resolve: all
expect:
  objects: {mine: {zone: hand}, theirs: {zone: hand}, Hill Giant: {zone: battlefield}}
