id: permanent-spell-enters-under-its-controller
title: A creature spell cast on the opponent's turn enters under its caster's control
why: >-
  It becomes a permanent for the spell's controller, not for the active player, and does not pass through a
  graveyard.
rules: [608.3a]
editions: {from: 2014}
players:
  alice: {}
  bob: {battlefield: [2 Forest], hand: [Ashcoat Bear]}
script:
  - cast: Ashcoat Bear
  - resolve: top
expect:
  objects: {Ashcoat Bear: {zone: battlefield, controller: bob, tapped: false}}
  players: {bob: {graveyard: 0}}
