id: first-strike-lost-after-striking-gives-no-second-blow
title: A creature that loses first strike after dealing its damage does not deal damage again
why: It had first strike when the first step began, which keeps it out of the second.
rules: [510.4, 702.7c]
claims: [combat.first-strike]
editions: {from: 2000}
players:
  alice: {battlefield: [Youthful Knight, Hill Giant, 2 Island], hand: [Turn to Frog]}
  bob: {}
script:
  - attack: [Youthful Knight, Hill Giant]
  - advance: first_strike_damage
  - resolve: all
  - {cast: Turn to Frog, targets: [Youthful Knight]}
  - advance: end_combat
expect:
  objects: {Youthful Knight: {pt: 1/1, lacks: [first strike]}}
  players: {bob: {life: 15}}
