id: ability-on-the-stack-is-not-a-spell
title: Counterspell cannot target an activated ability
why: An ability waits on the stack as a spell does, but it is not one.
rules: [405.1, 602.2a]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Shock
    targets: [bob]
  - activate: Prodigal Sorcerer
    targets: [bob]
  - cast: Counterspell
    targets: [{ability: Prodigal Sorcerer}]
    illegal: true
  - cast: Counterspell
    targets: [Shock]
  - resolve: all
expect:
  players: {bob: {life: 19}}
