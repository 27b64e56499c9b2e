id: one-word-target-takes-different-objects
title: Two targets of one word must differ
why: >-
  Symbiosis cannot name the Bears twice.
rules: [115.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest, Grizzly Bears, Hill Giant]
    hand: [Symbiosis]
  bob: {}
script:
  - cast: Symbiosis
    targets: [Grizzly Bears, Grizzly Bears]
    illegal: true
  - cast: Symbiosis
    targets: [Grizzly Bears, Hill Giant]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/4}, Hill Giant: {pt: 5/5}}
