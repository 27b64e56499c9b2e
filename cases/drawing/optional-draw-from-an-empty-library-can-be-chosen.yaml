id: optional-draw-from-an-empty-library-can-be-chosen
title: A player with no library may still choose to draw, and loses for it
why: >-
  An empty library does not make the option impossible.
rules: [121.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Garruk's Packleader, 4 Mountain]
    hand: [Hill Giant]
    library: []
  bob: {}
script:
  - cast: Hill Giant
  - resolve: all
    choices: [{may: true}]
expect:
  result: {winner: bob}
