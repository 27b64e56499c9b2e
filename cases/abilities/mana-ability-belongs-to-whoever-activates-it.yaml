id: mana-ability-belongs-to-whoever-activates-it
title: A stolen Llanowar Elves makes mana for the player who controls it
why: >-
  The ability is that player's, though it never goes on the stack.
rules: [109.4a]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Llanowar Elves, owner: bob}]
  bob: {}
script:
  - activate: Llanowar Elves
expect:
  players: {alice: {mana: G}, bob: {mana: ''}}
