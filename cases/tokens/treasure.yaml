id: treasure
title: A Treasure is sacrificed for one mana of any color
why: >-
  The token comes with a mana ability that its maker does not spell out.
rules: [111.10, 111.10a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain]
    hand: [Strike It Rich]
  bob: {}
script:
  - cast: Strike It Rich
  - resolve: all
  - activate: Treasure
    choices: [{color: blue}]
expect:
  players: {alice: {mana: U, battlefield: [Mountain]}}
