id: first-strike-twice-is-not-double-strike
title: Youthful Knight given first strike again deals damage once
why: A second instance of first strike adds nothing.
rules: [702.7d]
editions: {from: 2000}
players:
  alice:
    battlefield: [Youthful Knight, Mountain]
    hand: [Kindled Fury]
  bob: {}
script:
  - cast: Kindled Fury
    targets: [Youthful Knight]
  - resolve: all
  - attack: [Youthful Knight]
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
