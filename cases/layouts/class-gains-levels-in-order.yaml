id: class-gains-levels-in-order
title: A Class gains one level after another
why: At level 1 only the bar for level 2 can be activated, and at level 2 no longer.
rules: [716.2a, 716.2d, 107.16, 107.16a]
editions: {from: 2026}
players:
  alice: {battlefield: [8 Island, Wizard Class]}
  bob: {}
script:
  - {activate: Wizard Class, ability: 2, illegal: true}
  - {activate: Wizard Class, ability: 1}
  - resolve: all
  - {activate: Wizard Class, ability: 1, illegal: true}
expect:
  objects: {Wizard Class: {designations: {level: 2}}}
  players: {alice: {hand: 2}}
