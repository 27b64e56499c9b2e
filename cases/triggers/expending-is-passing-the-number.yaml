id: expending-is-passing-the-number
title: Expend 4 triggers on the spell that takes the turn's mana from two to five, and not again
why: >-
  The mana spent on the Boxer itself counts, and the total need not be exactly four.
rules: [700.14]
examples: [700.14/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest, 3 Island, Mountain]
    hand: [Bark-Knuckle Boxer, Divination, Shock]
  bob: {}
script:
  - cast: Bark-Knuckle Boxer
    pay: [2 Forest]
  - resolve: all
  - cast: Divination
    pay: [3 Island]
  - expect: {stack: [{ability: Bark-Knuckle Boxer}, Divination]}
  - resolve: all
  - cast: Shock
    targets: [bob]
expect:
  stack: [Shock]
  objects: {Bark-Knuckle Boxer: {has: [indestructible]}}
