id: trigger-can-be-countered
title: Countering an enters trigger removes the ability and leaves the creature
why: The ability is an object of its own on the stack.
rules: [603.3]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Plains], hand: [Venerable Monk]}
  bob: {battlefield: [Island], hand: [Stifle]}
script:
  - cast: Venerable Monk
  - resolve: top
  - cast: Stifle
    targets: [{ability: Venerable Monk}]
  - resolve: top
expect:
  stack: []
  objects: {Venerable Monk: {zone: battlefield}}
  players: {alice: {life: 20}}
