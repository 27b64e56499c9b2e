id: drawing-the-last-card-does-not-lose
title: A player who draws exactly the rest of their library plays on
why: Every draw found a card. An empty library is harmless until someone has to draw from it.
rules: [704.5b, 104.3c]
claims: [faq.draw]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Island], hand: [Divination], library: [Forest, Mountain]}
  bob: {}
script:
  - cast: Divination
  - advance: end
expect:
  result: ongoing
  players: {alice: {hand: [Forest, Mountain], library: []}}
