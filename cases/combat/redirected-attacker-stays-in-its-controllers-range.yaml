id: redirected-attacker-stays-in-its-controllers-range
title: Portal Mage cannot turn an attacker on a player outside the attacking player's range
why: Carol sits next to Bob, who chooses, but two seats from Alice, who controls the attacker.
rules: [508.7e]
editions: {from: 2019}
range_of_influence: 1
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Jace Beleren, 3 Island], hand: [Portal Mage]}
  carol: {}
  dave: {}
script:
  - attack: {Grizzly Bears: bob}
  - cast: Portal Mage
  - resolve: all
    choices: [{may: true}, {pick: [Jace Beleren], by: bob, refuse: [[carol]]}]
  - advance: end_combat
expect:
  objects: {Jace Beleren: {counters: {loyalty: 1}}}
  players: {bob: {life: 20}, carol: {life: 20}}
