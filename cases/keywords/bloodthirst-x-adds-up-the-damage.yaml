id: bloodthirst-x-adds-up-the-damage
title: Bloodthirst X counts all the damage dealt to opponents this turn
why: Bob was dealt 2 and then 3, so the Wood-Kin gets five counters.
rules: [702.54b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, 7 Forest], hand: [Shock, Lightning Bolt, Petrified Wood-Kin]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - {cast: Lightning Bolt, targets: [bob]}
  - resolve: all
  - cast: Petrified Wood-Kin
  - resolve: all
expect:
  objects: {Petrified Wood-Kin: {counters: {+1/+1: 5}}}
  players: {bob: {life: 15}}
