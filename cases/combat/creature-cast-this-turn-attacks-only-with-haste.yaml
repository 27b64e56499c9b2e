id: creature-cast-this-turn-attacks-only-with-haste
title: Of two creatures cast this turn, only the one with haste can attack
why: An attacker must have been under its player's control since the turn began, unless it has haste.
rules: [508.1a, 302.6]
claims: [combat.summoning-sick]
editions: {from: 2000}
players:
  alice: {battlefield: [Plains, Mountain], hand: [Savannah Lions, Raging Goblin]}
  bob: {}
script:
  - cast: Savannah Lions
  - resolve: all
  - cast: Raging Goblin
  - resolve: all
  - attack: [Raging Goblin]
    refuse: [[Savannah Lions], [Savannah Lions, Raging Goblin]]
  - advance: end_combat
expect:
  players: {bob: {life: 19}}
