id: gold
title: A Gold token is sacrificed for one mana of any color
why: >-
  The token comes with that mana ability.
rules: [111.10c]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Swamp]
    hand: [Gild]
  bob:
    battlefield: [Hill Giant]
script:
  - cast: Gild
    targets: [Hill Giant]
  - resolve: all
  - activate: Gold
    choices: [{color: red}]
expect:
  objects: {Hill Giant: {zone: exile}}
  players: {alice: {mana: R, battlefield: 4}}
