id: instant-speed-mana-ability-needs-priority
title: Lion's Eye Diamond cannot be used in the middle of casting a spell
why: >-
  It is a mana ability, but one restricted to the timing of an instant, and nobody has priority while paying
  for a spell.
rules: [602.5e]
editions: {from: 2014}
players:
  alice: {battlefield: [Lion's Eye Diamond, 2 Forest], hand: [Grizzly Bears]}
  bob: {}
script:
  - cast: Grizzly Bears
    pay: [Lion's Eye Diamond]
    choices: [{color: green, optional: true}]
    illegal: true
  - cast: Grizzly Bears
    pay: [Forest, Forest]
  - activate: Lion's Eye Diamond
    choices: [{color: green}]
expect:
  stack: [Grizzly Bears]
  objects: {Lion's Eye Diamond: {zone: graveyard}}
  players: {alice: {mana: GGG}}
