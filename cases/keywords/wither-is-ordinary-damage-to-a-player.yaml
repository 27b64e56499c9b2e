id: wither-is-ordinary-damage-to-a-player
title: Damage with wither costs a player life and gives no poison
why: Wither changes the result for creatures only.
rules: [702.80a, 120.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [Sickle Ripper]}
  bob: {}
script:
  - attack: [Sickle Ripper]
  - advance: end_combat
expect:
  players: {bob: {life: 18, poison: 0}}
