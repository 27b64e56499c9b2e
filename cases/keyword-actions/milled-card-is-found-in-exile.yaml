id: milled-card-is-found-in-exile
title: An effect finds the card that it milled in exile too
why: >-
  The card is exiled in place of reaching the graveyard. Exile is public, so Alice still gains its mana value.
rules: [701.17c]
editions: {from: 2026}
cards:
  - {name: Sift the Sands, cost: "{1}", type: Sorcery, text: Target player mills a card. You gain life equal to the milled card's mana value.}
players:
  alice: {battlefield: [Leyline of the Void, Swamp], hand: [Sift the Sands]}
  bob: {library: [Hill Giant, Forest]}
script:
  - {cast: Sift the Sands, targets: [bob]}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: exile}}
  players: {alice: {life: 24}}
