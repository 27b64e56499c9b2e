id: copy-keeps-the-mode
title: A copy of Boros Charm has the mode that was chosen for it
why: >-
  The copy's controller is not asked for a mode, only for a new target.
rules: [700.2g]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, Plains]
    hand: [Boros Charm]
  bob:
    battlefield: [2 Island]
    hand: [Twincast]
script:
  - cast: Boros Charm
    modes: [1]
    targets: [bob]
  - cast: Twincast
    targets: [Boros Charm]
  - resolve: all
    choices: [{may: true, optional: true}, {targets: [alice]}]
expect:
  players: {alice: {life: 16}, bob: {life: 16}}
