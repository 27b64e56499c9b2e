id: first-strike-gained-too-late-leaves-the-regular-hit
title: A creature given first strike after the first step still deals its damage
why: It missed the early step, so it takes part in the regular one.
rules: [702.7c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Youthful Knight, Hill Giant, Mountain]
    hand: [Kindled Fury]
  bob: {}
script:
  - attack: [Youthful Knight, Hill Giant]
  - advance: first_strike_damage
  - expect: {players: {bob: {life: 18}}}
  - cast: Kindled Fury
    targets: [Hill Giant]
  - resolve: all
  - advance: end_combat
expect:
  players: {bob: {life: 14}}
