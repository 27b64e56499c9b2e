id: mill-takes-cards-from-the-top
title: Milling puts the top cards of the library into the graveyard
why: >-
  Five cards go, and the sixth is then on top.
rules: [701.17a]
editions: {from: 2026}
players:
  alice: {battlefield: [Island], hand: [Tome Scour]}
  bob: {library: [5 Swamp, Shock]}
script:
  - {cast: Tome Scour, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {graveyard: [5 Swamp], library: [Shock]}}
