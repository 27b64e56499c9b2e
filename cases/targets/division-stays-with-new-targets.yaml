id: division-stays-with-new-targets
title: Redirect moves Arc Lightning's shares without changing them
why: >-
  Each new target takes the share of the one that it replaces.
rules: [115.7f]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain, Craw Wurm]
    hand: [Arc Lightning]
  bob:
    battlefield: [2 Island, Hill Giant]
    hand: [Redirect]
script:
  - cast: Arc Lightning
    targets: [bob, Hill Giant]
    divide: [2, 1]
  - cast: Redirect
    targets: [Arc Lightning]
  - resolve: top
    choices: [{may: true, optional: true}, {targets: [alice, Craw Wurm]}]
  - resolve: top
expect:
  objects: {Craw Wurm: {damage: 1}, Hill Giant: {damage: 0}}
  players: {alice: {life: 18}}
