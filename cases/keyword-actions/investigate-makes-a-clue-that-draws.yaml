id: investigate-makes-a-clue-that-draws
title: Investigating creates a Clue, which is sacrificed for a card
why: >-
  The token is an artifact whose ability costs two mana and itself.
rules: [701.16a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains], hand: [Thraben Inspector], library: [Shock]}
  bob: {}
script:
  - cast: Thraben Inspector
  - resolve: all
  - activate: {name: Clue}
  - resolve: all
expect:
  objects: {Shock: {zone: hand}}
  count: [{zone: battlefield, token: true, is: 0}]
