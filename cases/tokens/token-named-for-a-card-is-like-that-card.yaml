id: token-named-for-a-card-is-like-that-card
title: A Mutavault token has all that the card Mutavault has
why: >-
  The effect gives only a name, so the rest comes from the card: a land that can become a 2/2.
rules: [111.11]
examples: [111.11/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Forest]
    hand: [Mutable Explorer]
  bob: {}
script:
  - cast: Mutable Explorer
  - resolve: all
  - activate: {name: Mutavault}
    ability: 2
  - resolve: all
expect:
  count: [{token: true, pt: 2/2, with: {is: [Land, Creature]}, is: 1}]
