id: redirection-to-planeswalker-can-be-declined
title: Damage to an opponent who has a planeswalker need not be redirected
why: Redirecting is up to the source's controller.
rules: [306.7]
editions: {from: 2014, until: 2014}
players:
  alice: {battlefield: [Prodigal Sorcerer]}
  bob: {battlefield: [Jace Beleren]}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
  - resolve: top
    choices: [{may: false, by: alice}]
expect:
  objects: {Jace Beleren: {counters: {loyalty: 3}}}
  players: {bob: {life: 19}}
