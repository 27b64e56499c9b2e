id: encore-token-must-attack
title: An encore token must attack its opponent
why: Declaring no attack is refused.
rules: [702.141a]
editions: {from: 2026}
players:
  alice: {battlefield: [7 Island], graveyard: [Mist Dancer]}
  bob: {}
script:
  - activate: Mist Dancer
  - resolve: all
  - label: {copy: {name: Mist Dancer, zone: battlefield}}
  - {attack: [copy], refuse: [[]]}
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
