id: damage-to-opponent-is-redirected-to-planeswalker
title: Shock reaches a planeswalker by targeting its controller and redirecting
why: >-
  In this edition the planeswalker is not a legal target. The source's controller chooses as the damage is
  dealt.
rules: [306.7]
editions: {from: 2014, until: 2014}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Jace Beleren]}
script:
  - cast: Shock
    targets: [Jace Beleren]
    illegal: true
  - cast: Shock
    targets: [bob]
  - resolve: top
    choices: [{may: true, by: alice}]
expect:
  objects: {Jace Beleren: {counters: {loyalty: 1}}}
  players: {bob: {life: 20}}
