id: effect-locks-a-door
title: A door that is locked again loses its abilities
why: The Giant loses the hexproof that Lecture Hall gave.
rules: [709.5g]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Island, Keys to the House, Hill Giant, {card: Restricted Office // Lecture Hall, as: room, designations: {unlocked: [Restricted Office, Lecture Hall]}}]
  bob: {}
script:
  - {activate: Keys to the House, ability: 2, targets: [room]}
  - {resolve: all, choices: [{option: Lecture Hall}]}
expect:
  objects: {Hill Giant: {lacks: [hexproof]}, Keys to the House: {zone: graveyard}}
