id: prevention-of-simultaneous-damage-triggers-once
title: Selfless Squire triggers once when two attackers' damage is prevented together
why: >-
  One prevention effect applied to damage that comes at the same time makes one trigger, for the whole
  amount.
rules: [615.13]
editions: {from: 2019}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant]}
  bob:
    battlefield: [4 Plains]
    hand: [Selfless Squire]
script:
  - attack: [Grizzly Bears, Hill Giant]
  - cast: Selfless Squire
  - resolve: all
  - advance: combat_damage
  - expect: {stack: [{ability: Selfless Squire}]}
  - resolve: all
expect:
  objects: {Selfless Squire: {counters: {+1/+1: 5}}}
  players: {bob: {life: 20}}
