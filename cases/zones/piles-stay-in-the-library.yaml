id: piles-stay-in-the-library
title: The cards of Fact or Fiction go from the library straight to the hand and the graveyard
why: >-
  They are still in the library while in piles, so Narcomoeba is put into the graveyard from there and
  triggers. Each card is in one pile.
rules: [700.3a, 700.3c]
examples: [700.3c/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Island]
    hand: [Fact or Fiction]
    library: [Narcomoeba, 4 Forest, Swamp]
  bob: {}
script:
  - cast: Fact or Fiction
  - resolve: top
    choices: [{pick: [4 Forest], by: bob}, {modes: [1], by: alice}]
expect:
  stack: [{ability: Narcomoeba}]
  players: {alice: {hand: [4 Forest], library: [Swamp]}}
