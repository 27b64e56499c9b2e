id: infect-gives-poison-instead-of-loss-of-life
title: Damage with infect gives a player poison counters and costs no life
why: Each point becomes a counter. The other attacker's damage is dealt as usual.
rules: [702.90b, 120.3b]
editions: {from: 2014}
players:
  alice: {battlefield: [Cystbearer, Hill Giant]}
  bob: {}
script:
  - attack: [Cystbearer, Hill Giant]
  - advance: end_combat
expect:
  players: {bob: {life: 17, poison: 2}}
