id: new-target-must-suit-the-same-mode
title: Redirect cannot turn Boros Charm's damage into its other mode
why: >-
  The mode stays, so the new target must be a player or planeswalker.
rules: [115.8, 700.2f]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, Plains]
    hand: [Boros Charm]
  bob:
    battlefield: [2 Island, Hill Giant]
    hand: [Redirect]
script:
  - cast: Boros Charm
    modes: [1]
    targets: [bob]
  - cast: Redirect
    targets: [Boros Charm]
  - resolve: top
    choices: [{may: true, optional: true}, {targets: [alice], refuse: [[Hill Giant]]}]
  - resolve: top
expect:
  players: {alice: {life: 16}}
