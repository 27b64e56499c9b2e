id: planeswalker-is-targeted-directly
title: Burn hits a planeswalker by targeting it, and damage to its controller stays there
why: Redirection is gone, so the caster is asked nothing when the opponent is the target.
rules: [306.7, 115.4]
editions: {from: 2019}
players:
  alice: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  bob: {battlefield: [Jace Beleren]}
script:
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
  - cast: Shock
    targets: [Jace Beleren]
  - resolve: all
expect:
  objects: {Jace Beleren: {counters: {loyalty: 1}}}
  players: {bob: {life: 17}}
