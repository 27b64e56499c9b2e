id: ancestral-recall-with-one-card-left-loses
title: A player made to draw three cards from a library of one loses
why: >-
  Two of the draws find nothing, and the next check ends the game. The French lesson writes graveyard where
  it means library.
rules: [704.5b, 104.3c, 121.4]
claims: [sbe.draw, faq.draw, cr704.three-losses]
editions: {from: 2000}
players:
  alice: {battlefield: [Island], hand: [Ancestral Recall]}
  bob: {library: [Forest], graveyard: [5 Mountain]}
script:
  - cast: Ancestral Recall
    targets: [bob]
  - resolve: top
expect:
  result: {winner: alice}
