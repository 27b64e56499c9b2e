id: doubled-mana-has-no-restriction
title: The mana that Doubling Cube adds is free of the first mana's restriction
why: >-
  It is new mana of the same types. Three of the six may now pay for a spell that is no artifact.
rules: [106.6]
examples: [106.6/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mishra's Workshop, Doubling Cube, 3 Wastes, Mountain]
    hand: [Hill Giant]
  bob: {}
script:
  - activate: Mishra's Workshop
  - activate: Doubling Cube
    pay: [3 Wastes]
  - expect: {players: {alice: {mana: CCCCCC}}}
  - cast: Hill Giant
    pay: [Mountain]
expect:
  stack: [Hill Giant]
  players: {alice: {mana: CCC}}
