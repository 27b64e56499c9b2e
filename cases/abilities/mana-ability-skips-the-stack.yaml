id: mana-ability-skips-the-stack
title: A mana ability gives its mana at once
why: >-
  Nothing goes on the stack.
rules: [113.4, 605.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Llanowar Elves]
  bob: {}
script:
  - activate: Llanowar Elves
expect:
  stack: 0
  players: {alice: {mana: G}}
