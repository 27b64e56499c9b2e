id: one-sacrifice-pays-one-cost
title: One sacrificed creature pays for one ability only
why: >-
  The Bears are spent on the first Bombardment, and the second has nothing to take.
rules: [118.10]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Goblin Bombardment, as: first}, {card: Goblin Bombardment, as: second}, Grizzly Bears]
  bob: {}
script:
  - activate: first
    targets: [bob]
    choices: [{pick: [Grizzly Bears], optional: true}]
  - activate: second
    targets: [bob]
    illegal: true
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 19}}
