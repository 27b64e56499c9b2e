id: infect-puts-counters-on-a-creature
title: Damage with infect puts -1/-1 counters on a blocker
why: Nothing is marked on the creature, and its controller gets no poison.
rules: [702.90c, 120.3d]
editions: {from: 2014}
players:
  alice: {battlefield: [Cystbearer]}
  bob: {battlefield: [Giant Spider]}
script:
  - attack: [Cystbearer]
  - block: {Giant Spider: Cystbearer}
  - advance: end_combat
expect:
  objects: {Giant Spider: {pt: 0/2, damage: 0, counters: {-1/-1: 2}}, Cystbearer: {damage: 2}}
  players: {bob: {poison: 0}}
