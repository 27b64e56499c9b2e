id: effect-unlocks-a-door
title: An effect that unlocks a door gives its abilities without its cost
why: Lecture Hall is the only locked door.
rules: [709.5f, 709.5j]
editions: {from: 2026}
players:
  alice:
    battlefield: [Ghostly Keybearer, {card: Restricted Office // Lecture Hall, as: room, designations: {unlocked: [Restricted Office]}}]
  bob: {}
script:
  - attack: [Ghostly Keybearer]
  - {advance: main2, choices: [{targets: [room]}]}
expect:
  objects: {Ghostly Keybearer: {has: [hexproof]}}
  players: {bob: {life: 17}}
