id: spell-copy-is-not-cast
title: A copy of a spell keeps its X, and is not cast
why: Kiln Fiend triggers for Blaze and for Twincast alone.
rules: [707.10]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, 2 Island, Kiln Fiend], hand: [Blaze, Twincast]}
  bob: {}
script:
  - {cast: Blaze, x: 2, targets: [bob], pay: [3 Mountain]}
  - {cast: Twincast, targets: [Blaze]}
  - resolve: all
expect:
  objects: {Kiln Fiend: {pt: 7/2}}
  players: {bob: {life: 16}}
