id: stacked-damage-cannot-be-countered
title: Counterspell can target a spell on top of combat damage, but not the damage
why: Combat damage waits on the stack without being a spell.
rules: [310.3]
claims: [combat.damage-is-no-spell]
editions: {until: 2003}
start: {active: bob}
players:
  alice: {battlefield: [2 Island], hand: [Counterspell]}
  bob: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
script:
  - attack: [Hill Giant]
  - advance: combat_damage
  - {cast: Shock, targets: [alice]}
  - {cast: Counterspell, targets: [combat damage], illegal: true}
  - {cast: Counterspell, targets: [Shock]}
  - resolve: all
expect:
  players: {alice: {life: 17}}
