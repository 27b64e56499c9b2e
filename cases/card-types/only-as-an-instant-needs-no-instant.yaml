id: only-as-an-instant-needs-no-instant
title: Lion's Eye Diamond can be activated under Silence
why: >-
  Its timing asks only for priority. That the player may cast no spell is no matter.
rules: [304.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [Lion's Eye Diamond]
  bob:
    battlefield: [Plains]
    hand: [Silence]
script:
  - cast: Silence
  - resolve: all
  - activate: Lion's Eye Diamond
    choices: [{color: red}]
expect:
  objects: {Lion's Eye Diamond: {zone: graveyard}}
  players: {alice: {mana: RRR}}
