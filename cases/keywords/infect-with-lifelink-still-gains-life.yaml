id: infect-with-lifelink-still-gains-life
title: Damage with infect and lifelink gives poison and gains life
why: Infect changes one result of the damage. It is still damage, and has its other results too.
rules: [702.90b, 702.15b, 120.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Cystbearer, {card: Lifelink, attached_to: Cystbearer}]}
  bob: {}
script:
  - attack: [Cystbearer]
  - advance: end_combat
expect:
  players: {alice: {life: 22}, bob: {life: 20, poison: 2}}
