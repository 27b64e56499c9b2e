id: banding-attacker-need-not-form-a-band
title: A creature with banding that is put in no band is blocked alone
why: A band exists only if the attacking player announces it.
rules: [508.1e]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Hill Giant]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 1}}
  players: {bob: {life: 17}}
