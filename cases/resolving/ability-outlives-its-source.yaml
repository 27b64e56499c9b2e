id: ability-outlives-its-source
title: Returning a creature to hand does not stop the ability it has on the stack
why: An activated ability is independent of its source from the moment it is activated.
rules: [113.7a, 602.2a]
editions: {from: 2000}
players:
  alice: {battlefield: [Prodigal Sorcerer]}
  bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
  - cast: Unsummon
    targets: [Prodigal Sorcerer]
  - resolve: top
  - expect: {stack: [{ability: Prodigal Sorcerer}], objects: {Prodigal Sorcerer: {zone: hand}}}
  - resolve: top
expect:
  players: {bob: {life: 19}}
