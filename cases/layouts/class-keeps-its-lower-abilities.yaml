id: class-keeps-its-lower-abilities
title: A Class has its top ability at every level, and a bar's abilities only from that level
why: >-
  The token gets nothing at level 2 and +2/+2 at level 3, where the first ability still draws. No counters
  are used.
rules: [716.2, 716.3, 716.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Plains, {card: Caretaker's Talent, as: class, designations: {level: 2}}, {token: {name: Bear, types: [Creature], pt: 2/2}}]
    hand: [Raise the Alarm]
  bob: {}
script:
  - expect: {objects: {Bear: {pt: 2/2}}}
  - {activate: class, ability: 2}
  - resolve: all
  - cast: Raise the Alarm
  - resolve: all
expect:
  objects: {Bear: {pt: 4/4}, class: {counters: {}}}
  players: {alice: {hand: 1}}
