id: during-combat-before-blockers-comes-round-again
title: A spell for during combat before blockers is illegal after them, and legal in a second combat
why: A limit that says during combat is measured afresh in each combat of the turn.
rules: [506.7b, 506.7c]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, 5 Mountain], hand: [Relentless Assault, Panic]}
  bob: {battlefield: [Wall of Wood]}
script:
  - attack: [Hill Giant]
  - block: {}
  - {cast: Panic, targets: [Wall of Wood], illegal: true}
  - advance: main2
  - cast: Relentless Assault
  - attack: [Hill Giant]
  - {cast: Panic, targets: [Wall of Wood]}
expect:
  active: alice
  stack: [Panic]
  players: {bob: {life: 17}}
