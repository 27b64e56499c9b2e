id: battle-gets-a-new-protector-when-the-old-one-leaves
title: When a Siege's protector leaves the game, its controller picks another opponent
why: A battle always needs a protector who is still playing, and the choice is made at the next check.
rules: [704.5w, 310.10]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Invasion of Dominaria, counters: {defense: 3}, protector: bob}]}
  bob: {}
  carol: {}
  dave: {}
script:
  - pass: alice
  - concede: bob
    choices: [{pick: [dave], by: alice}]
expect:
  objects: {Invasion of Dominaria: {zone: battlefield, protector: dave}}
  players: {bob: {lost: true}}
