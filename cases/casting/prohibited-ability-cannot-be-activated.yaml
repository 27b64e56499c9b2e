id: prohibited-ability-cannot-be-activated
title: Cursed Totem stops creatures' abilities, mana abilities included, but not an artifact's
why: A forbidden ability cannot even be started.
rules: [602.5]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer, Llanowar Elves, Braidwood Cup]}
  bob: {battlefield: [Cursed Totem]}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
    illegal: true
  - activate: Llanowar Elves
    illegal: true
  - activate: Braidwood Cup
  - resolve: all
expect:
  players: {alice: {life: 21}}
