id: redirected-attacker-needs-the-protector-in-range
title: Portal Mage can turn an attacker on a battle if its protector is in the attacking player's range, and only then
why: >-
  Both battles are within Alice's range, one through its controller and one through its protector. Only the
  second has a protector whom she can reach.
rules: [508.7e, 801.2d]
editions: {from: 2026}
range_of_influence: 1
players:
  alice: {battlefield: [Grizzly Bears]}
  bob:
    battlefield: [{card: Invasion of Dominaria, as: far, protector: carol}, 3 Island]
    hand: [Portal Mage]
  carol: {battlefield: [{card: Invasion of Dominaria, as: near, protector: bob}]}
  dave: {}
script:
  - attack: {Grizzly Bears: bob}
  - cast: Portal Mage
  - resolve: all
    choices: [{may: true}, {pick: [near], by: bob, refuse: [[far]]}]
  - advance: end_combat
expect:
  objects: {near: {counters: {defense: 3}}, far: {counters: {defense: 5}}}
  players: {bob: {life: 20}}
