id: first-striker-that-gains-double-strike-hits-again
title: Youthful Knight given double strike after its first hit deals damage again
why: Whatever has double strike when the second step comes takes part in it.
rules: [702.4d]
editions: {from: 2014}
players:
  alice:
    battlefield: [Youthful Knight, 2 Mountain]
    hand: [Double Cleave]
  bob: {}
script:
  - attack: [Youthful Knight]
  - advance: first_strike_damage
  - expect: {players: {bob: {life: 18}}}
  - cast: Double Cleave
    targets: [Youthful Knight]
  - resolve: all
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
