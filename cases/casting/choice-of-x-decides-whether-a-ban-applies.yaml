id: choice-of-x-decides-whether-a-ban-applies
title: Under Void Winnower a two-mana X spell can be cast with an odd X only
why: >-
  Rolling Thunder has an even value in hand, but its caster may still begin. Legality is judged once X has
  been announced.
rules: [601.2e, 601.3a, 601.5]
examples: [601.3a/1]
editions: {from: 2019}
players:
  alice: {battlefield: [4 Mountain], hand: [Rolling Thunder]}
  bob: {battlefield: [Void Winnower]}
script:
  - cast: Rolling Thunder
    x: 2
    targets: [bob]
    divide: {bob: 2}
    illegal: true
  - cast: Rolling Thunder
    x: 1
    targets: [bob]
    divide: {bob: 1}
  - resolve: all
expect:
  players: {bob: {life: 19}}
