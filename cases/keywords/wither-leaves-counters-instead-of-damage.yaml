id: wither-leaves-counters-instead-of-damage
title: Damage with wither puts lasting -1/-1 counters on a creature
why: >-
  No damage is marked, and the counters outlast the turn. The blocker's own damage is dealt at its full
  size.
rules: [702.80a, 120.3d]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Sickle Ripper, counters: {+1/+1: 1}}]}
  bob: {battlefield: [Giant Spider]}
script:
  - attack: [Sickle Ripper]
  - block: {Giant Spider: Sickle Ripper}
  - advance: end_combat
  - expect: {objects: {Giant Spider: {damage: 0, counters: {-1/-1: 3}}, Sickle Ripper: {zone: graveyard}}}
  - advance: upkeep
expect:
  objects: {Giant Spider: {pt: -1/1}}
