id: prevented-damage-triggers-nothing
title: Jackal Pup does not trigger when all the damage to it is prevented
why: The event it waits for never takes place.
rules: [603.2g]
examples: [603.2g/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [Jackal Pup, Plains], hand: [Mending Hands]}
script:
  - cast: Shock
    targets: [Jackal Pup]
  - cast: Mending Hands
    targets: [Jackal Pup]
  - resolve: top
  - resolve: top
expect:
  stack: []
  objects: {Jackal Pup: {zone: battlefield, damage: 0}}
