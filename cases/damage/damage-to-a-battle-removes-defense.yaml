id: damage-to-a-battle-removes-defense
title: Shock removes two defense counters from a battle
why: A battle loses one counter for each point, and neither its controller nor its protector loses life.
rules: [120.1, 120.3h]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Invasion of Dominaria, as: battle, protector: bob, counters: {defense: 5}}, Mountain]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [battle]
  - resolve: all
expect:
  objects: {battle: {zone: battlefield, counters: {defense: 3}}}
