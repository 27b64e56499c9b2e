id: dredge-replaces-a-draw
title: Dredge mills and returns the card in place of a draw
why: Three cards are milled and the Mossdog comes back. The fourth card stays in the library.
rules: [702.52a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Island]
    hand: [Reach Through Mists]
    graveyard: [Greater Mossdog]
    library: [3 Forest, Swamp]
  bob: {}
script:
  - cast: Reach Through Mists
  - {resolve: all, choices: [{may: true}]}
expect:
  players: {alice: {hand: [Greater Mossdog], library: [Swamp], graveyard: 4}}
