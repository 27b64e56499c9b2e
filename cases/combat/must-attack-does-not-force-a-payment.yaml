id: must-attack-does-not-force-a-payment
title: Dauthi Slayer may stay home under Propaganda although the mana is there
why: >-
  A requirement to attack never obliges a player to pay a cost. The oldest rules are silent on this; every
  later text says so.
rules: [508.1d]
claims: [combat.slayer-propaganda]
editions: {from: 2000}
players:
  alice: {battlefield: [Dauthi Slayer, 2 Swamp]}
  bob: {battlefield: [Propaganda]}
script:
  - attack: []
  - advance: main2
expect:
  objects: {Dauthi Slayer: {tapped: false}, Swamp: {tapped: false}}
  players: {bob: {life: 20}}
