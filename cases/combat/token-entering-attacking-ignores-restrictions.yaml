id: token-entering-attacking-ignores-restrictions
title: A token enters attacking although only one creature may attack and nothing is left to pay Propaganda
why: Restrictions and costs govern the declaration, which the token takes no part in.
rules: [508.4c]
editions: {from: 2014}
players:
  alice: {battlefield: [Falconer Adept, 2 Plains]}
  bob: {battlefield: [Dueling Grounds, Propaganda]}
script:
  - attack: [Falconer Adept]
  - advance: end_combat
expect:
  objects: {Bird: {attacking: true}}
  players: {bob: {life: 17}}
