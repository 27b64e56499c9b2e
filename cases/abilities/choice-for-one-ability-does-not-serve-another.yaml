id: choice-for-one-ability-does-not-serve-another
title: Voice of All that becomes a copy of Quirion Elves makes no mana of its chosen color
why: >-
  Red was chosen for the Angel's own pair of abilities. The Elves' ability is linked to another choice,
  which was never made.
rules: [607.5a, 607.2d]
examples: [607.5a/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Quirion Elves, 4 Plains, 2 Island, Forest, Concordant Crossroads]
    hand: [Voice of All, Cytoshape]
  bob: {}
script:
  - cast: Voice of All
    pay: [4 Plains]
  - resolve: all
    choices: [{color: red}]
  - cast: Cytoshape
    targets: [Voice of All]
    pay: [2 Island, Forest]
  - resolve: all
    choices: [{pick: [Quirion Elves]}]
  - activate: Voice of All
    ability: 2
expect:
  objects: {Voice of All: {tapped: true, pt: 1/1}}
  players: {alice: {mana: ''}}
