id: battle-takes-damage-as-counters
title: Damage to a battle removes defense counters
why: >-
  Shock takes two of the five.
rules: [310.6, 310.4c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, {card: Invasion of Dominaria, protector: bob}]
    hand: [Shock]
  bob: {}
script:
  - cast: Shock
    targets: [Invasion of Dominaria]
  - resolve: all
expect:
  objects: {Invasion of Dominaria: {counters: {defense: 3}}}
