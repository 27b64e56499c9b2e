id: exile-takes-a-card-from-any-zone
title: Exiling moves a card to exile from wherever it is
why: >-
  One card is exiled from the battlefield, without dying, and the other from a graveyard.
rules: [701.13a]
editions: {from: 2026}
players:
  alice: {battlefield: [Plains, Swamp], hand: [Swords to Plowshares, Cremate]}
  bob: {battlefield: [Doomed Traveler], graveyard: [Shock]}
script:
  - {cast: Swords to Plowshares, targets: [Doomed Traveler]}
  - resolve: all
  - {cast: Cremate, targets: [Shock]}
  - resolve: all
expect:
  players: {bob: {life: 21, exile: [Doomed Traveler, Shock], battlefield: 0}}
