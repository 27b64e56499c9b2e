id: once-each-turn-trigger-ignores-the-second-event
title: Morbid Opportunist draws for the first death of a turn only
why: An ability that triggers only once each turn does not trigger again that turn.
rules: [603.2]
editions: {from: 2026}
players:
  alice: {battlefield: [Morbid Opportunist, 2 Mountain], hand: [2 Shock]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Shock, targets: [Gray Ogre]}
  - resolve: top
expect:
  stack: []
  players: {alice: {hand: 1}, bob: {battlefield: []}}
