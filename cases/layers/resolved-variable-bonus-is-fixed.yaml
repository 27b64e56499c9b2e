id: resolved-variable-bonus-is-fixed
title: Wild Beastmaster's bonus stays the same when its power changes later
why: >-
  The amount is read once, as the trigger resolves: after the first Giant Growth and before the second.
rules: [611.2d]
editions: {from: 2000}
players:
  alice:
    battlefield: [Wild Beastmaster, Grizzly Bears, 2 Forest]
    hand: [2 Giant Growth]
  bob: {}
script:
  - attack: [Wild Beastmaster]
  - cast: Giant Growth
    targets: [Wild Beastmaster]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 6/6}}}
  - cast: Giant Growth
    targets: [Wild Beastmaster]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 6/6}, Wild Beastmaster: {pt: 7/7}}
