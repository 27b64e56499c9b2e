id: only-the-controller-activates
title: A permanent's ability can be activated by its controller and not by its owner
why: Owning the card gives no say while someone else controls it.
rules: [602.2]
editions: {from: 2000}
players:
  alice: {}
  bob: {battlefield: [{card: Prodigal Sorcerer, owner: alice}]}
script:
  - activate: Prodigal Sorcerer
    by: alice
    targets: [bob]
    illegal: true
  - activate: Prodigal Sorcerer
    by: bob
    targets: [alice]
  - resolve: all
expect:
  players: {alice: {life: 19}}
