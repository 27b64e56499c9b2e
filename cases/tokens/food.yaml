id: food
title: A Food is sacrificed with two mana for 3 life
why: >-
  Four lands pay for the spell, and the last two for the token's ability.
rules: [111.10b]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Swamp]
    hand: [Bake into a Pie]
  bob:
    battlefield: [Hill Giant]
script:
  - cast: Bake into a Pie
    targets: [Hill Giant]
  - resolve: all
  - activate: Food
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}}
  players: {alice: {life: 23, battlefield: 6}}
  count: [{name: Swamp, tapped: true, is: 6}]
