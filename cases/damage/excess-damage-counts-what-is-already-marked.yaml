id: excess-damage-counts-what-is-already-marked
title: Flame Spill sends 3 on from a 3/3 that already has 2 damage
why: One point is enough to be lethal here, and everything beyond it is excess.
rules: [120.4a]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Flame Spill]
  bob: {battlefield: [{card: Hill Giant, damage: 2}]}
script:
  - cast: Flame Spill
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
  players: {bob: {life: 17}}
