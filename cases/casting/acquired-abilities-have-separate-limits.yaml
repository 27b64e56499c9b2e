id: acquired-abilities-have-separate-limits
title: Necrotic Ooze can use each of two identical once-per-turn abilities once
why: Each borrowed ability carries its own limit, even when the wording is the same.
rules: [602.5c]
editions: {from: 2014}
players:
  alice: {battlefield: [Necrotic Ooze, 6 Forest], graveyard: [2 Rootwalla]}
  bob: {}
script:
  - activate: Necrotic Ooze
    ability: 1
  - resolve: all
  - activate: Necrotic Ooze
    ability: 1
    illegal: true
  - activate: Necrotic Ooze
    ability: 2
  - resolve: all
expect:
  objects: {Necrotic Ooze: {pt: 8/7}}
