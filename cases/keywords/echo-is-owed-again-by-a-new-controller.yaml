id: echo-is-owed-again-by-a-new-controller
title: Echo triggers again for a player who gains control
why: Bob's Jaguar comes under Alice's control. She has no green mana in her upkeep, so it is sacrificed.
rules: [702.30a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island], hand: [Control Magic]}
  bob: {battlefield: [Pouncing Jaguar]}
script:
  - {cast: Control Magic, targets: [Pouncing Jaguar]}
  - resolve: all
  - {advance: draw, turn: 2, choices: [{may: false, optional: true}]}
expect:
  objects: {Pouncing Jaguar: {zone: graveyard}}
