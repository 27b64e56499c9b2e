id: long-chain-of-triggers-that-ends-is-no-draw
title: Sanguine Bond and Exquisite Blood drain the opponent to zero, and the game is won
why: The triggers set each other off with no choice, but the life totals change, so the loop has an end.
rules: [104.4b, 704.5a]
editions: {from: 2014}
players:
  alice: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - resolve: all
    choices: [{targets: [bob], times: 9, optional: true}]
expect:
  result: {winner: alice}
  players: {alice: {life: 38}, bob: {life: 0}}
