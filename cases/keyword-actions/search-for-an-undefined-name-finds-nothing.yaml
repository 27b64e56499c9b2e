id: search-for-an-undefined-name-finds-nothing
title: A search for the name of a card that was never chosen finds nothing
why: >-
  Bob's hand is empty, so there is no name to match. His library is searched and shuffled all the same.
rules: [701.23c]
editions: {from: 2026}
examples: [701.23c/1]
players:
  alice: {battlefield: [Psychogenic Probe, 2 Island, 2 Swamp], hand: [Lobotomy]}
  bob: {graveyard: [Shock], library: [Shock, Island]}
script:
  - {cast: Lobotomy, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 18, exile: 0, library: 2, graveyard: 1}}
