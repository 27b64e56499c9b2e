id: first-strike-gained-too-late-costs-no-damage
title: A creature given first strike after the first damage step's damage still deals its own in the second
why: The second step is for those who had no first strike when the first began, whatever they have now.
rules: [510.4, 702.7c]
claims: [combat.first-strike]
editions: {from: 2000}
players:
  alice: {battlefield: [Youthful Knight, Hill Giant, Mountain], hand: [Kindled Fury]}
  bob: {}
script:
  - attack: [Youthful Knight, Hill Giant]
  - advance: first_strike_damage
  - resolve: all
  - expect: {players: {bob: {life: 18}}}
  - {cast: Kindled Fury, targets: [Hill Giant]}
  - advance: end_combat
expect:
  players: {bob: {life: 14}}
