id: fog-needs-source-and-recipient-in-range
title: Fog prevents no combat damage between a creature in range and one out of range
why: >-
  Fog singles out neither sources nor recipients, so both ends must be in Alice's range. The Giant is not,
  whether it deals the damage or takes it.
rules: [801.13b]
examples: [801.13b/3]
editions: {from: 2014}
range_of_influence: 1
start: {active: carol}
players:
  alice: {battlefield: [Forest], hand: [Fog]}
  bob: {battlefield: [Grizzly Bears]}
  carol: {battlefield: [Hill Giant]}
  dave: {}
script:
  - attack: {Hill Giant: bob}
  - block: {Grizzly Bears: Hill Giant}
  - cast: Fog
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}
