id: copy-of-a-spell-can-be-countered
title: Counterspell can counter a copy of a spell
why: >-
  The copy is a spell, though it has no card.
rules: [112.1a]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Shock, Reverberate]
  bob:
    battlefield: [2 Island]
    hand: [Counterspell]
script:
  - cast: Shock
    targets: [bob]
  - cast: Reverberate
    targets: [Shock]
  - resolve: top
  - cast: Counterspell
    targets: [{copy: Shock}]
  - resolve: all
expect:
  players: {bob: {life: 18}}
