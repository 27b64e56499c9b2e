id: room-locked-door-has-no-text
title: A locked door's abilities do not work until it is unlocked
why: >-
  Lecture Hall gives hexproof as soon as its cost is paid, with nothing on the stack, and the other door
  does not trigger again.
rules: [709.5, 709.5e]
editions: {from: 2026}
players:
  alice:
    battlefield: [7 Island, Hill Giant, {card: Restricted Office // Lecture Hall, as: room, designations: {unlocked: [Restricted Office]}}]
  bob: {}
script:
  - expect: {objects: {Hill Giant: {lacks: [hexproof]}}}
  - {special: unlock, card: room, half: Lecture Hall}
expect:
  objects: {Hill Giant: {has: [hexproof]}, room: {colors: [white, blue]}}
  stack: 0
