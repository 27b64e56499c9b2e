id: discard-goes-from-hand-to-graveyard
title: A discarded card goes from the hand to the graveyard, and a milled one is not discarded
why: >-
  Megrim triggers for each of the two cards from Bob's hand, and for none of those from his library.
rules: [701.9a]
editions: {from: 2026}
players:
  alice: {battlefield: [Megrim, 3 Swamp, Island], hand: [Mind Rot, Tome Scour]}
  bob: {hand: [Shock, Forest]}
script:
  - {cast: Tome Scour, targets: [bob]}
  - resolve: all
  - {cast: Mind Rot, targets: [bob]}
  - resolve: all
expect:
  objects: {Shock: {zone: graveyard}, Forest: {zone: graveyard}}
  players: {bob: {life: 16, hand: 0, graveyard: 7}}
