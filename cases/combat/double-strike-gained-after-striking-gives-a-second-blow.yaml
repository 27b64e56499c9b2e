id: double-strike-gained-after-striking-gives-a-second-blow
title: A first striker given double strike after its damage deals damage again
why: Whoever has double strike when the second step begins takes part in it.
rules: [510.4, 702.4d]
editions: {from: 2003}
players:
  alice: {battlefield: [Youthful Knight, 2 Plains], hand: [Double Cleave]}
  bob: {}
script:
  - attack: [Youthful Knight]
  - advance: first_strike_damage
  - resolve: all
  - {cast: Double Cleave, targets: [Youthful Knight]}
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
