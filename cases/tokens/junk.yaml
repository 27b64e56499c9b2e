id: junk
title: A Junk token exiles the top card, which may be played this turn
why: >-
  It is tapped and sacrificed for that.
rules: [111.10t]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Junk Jet]
    library: [Forest, Island]
  bob: {}
script:
  - cast: Junk Jet
  - resolve: all
  - activate: {name: Junk}
  - resolve: all
  - expect: {objects: {Forest: {zone: exile}}}
  - play: Forest
expect:
  objects: {Forest: {zone: battlefield}}
  count: [{token: true, is: 0}]
