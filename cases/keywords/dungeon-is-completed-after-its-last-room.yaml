id: dungeon-is-completed-after-its-last-room
title: A dungeon is completed once its last room's ability has left the stack
why: Gloom Stalker has double strike only after the Temple's card is drawn.
rules: [309.6, 309.7, 704.5t]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Plains, Gloom Stalker]
    hand: [Veteran Dungeoneer]
    designations: {dungeon: Lost Mine of Phandelver, room: Dark Pool}
  bob: {}
script:
  - cast: Veteran Dungeoneer
  - resolve: top
  - resolve: top
  - expect: {stack: 1, objects: {Gloom Stalker: {lacks: [double strike]}}}
  - resolve: top
expect:
  objects: {Gloom Stalker: {has: [double strike]}}
  players: {alice: {hand: 1, designations: {dungeon: null}}}
