id: redirected-attacker-stays-with-the-one-defender
title: With one defending player, Portal Mage can turn an attacker on that player's planeswalker but not on another opponent
why: The other opponent is no part of this combat.
rules: [508.7d]
editions: {from: 2019}
attack_multiple_players: false
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Jace Beleren, 3 Island], hand: [Portal Mage]}
  carol: {}
script:
  - advance: begin_combat
    choices: [{pick: [bob]}]
  - attack: {Grizzly Bears: bob}
  - cast: Portal Mage
  - resolve: all
    choices: [{may: true}, {pick: [Jace Beleren], by: bob, refuse: [[carol]]}]
  - advance: end_combat
expect:
  objects: {Jace Beleren: {counters: {loyalty: 1}}}
  players: {bob: {life: 20}, carol: {life: 20}}
