id: spell-reaches-the-graveyard-last
title: A resolving spell does not count itself among the cards in its graveyard
why: Kindle is still on the stack while it deals damage. The second one counts the first, and only that.
rules: [608.2n]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Mountain], hand: [2 Kindle]}
  bob: {}
script:
  - cast: Kindle
    targets: [bob]
  - resolve: all
  - expect: {players: {bob: {life: 18}}}
  - cast: Kindle
    targets: [bob]
  - resolve: all
expect:
  players: {alice: {graveyard: [Kindle, Kindle]}, bob: {life: 15}}
