id: flashback-works-in-graveyard
title: An ability on where a card can be cast from works there
why: >-
  Firebolt is cast from the graveyard, and Shock cannot be.
rules: [113.6f]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Mountain]
    graveyard: [Firebolt, Shock]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
    illegal: true
  - cast: Firebolt
    targets: [bob]
    costs: [flashback]
  - resolve: all
expect:
  players: {bob: {life: 18}}
