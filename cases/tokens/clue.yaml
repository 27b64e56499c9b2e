id: clue
title: A Clue is sacrificed with two mana for a card
why: >-
  One land pays for the Inspector, and two for the token's ability.
rules: [111.10f]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Thraben Inspector]
  bob: {}
script:
  - cast: Thraben Inspector
  - resolve: all
  - activate: {name: Clue}
  - resolve: all
expect:
  players: {alice: {hand: 1, battlefield: 4}}
  count: [{name: Plains, zone: battlefield, tapped: true, is: 3}]
