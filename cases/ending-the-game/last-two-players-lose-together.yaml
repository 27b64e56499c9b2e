id: last-two-players-lose-together
title: When the two players left in a three-player game lose at once, it is a draw
why: Only the players still in the game count, and all of them lose together.
rules: [104.4a]
editions: {from: 2014}
players:
  alice: {life: 4, battlefield: [2 Mountain], hand: [Flame Rift]}
  bob: {life: 0}
  carol: {life: 4}
script:
  - expect: {result: ongoing, players: {bob: {lost: true}}}
  - cast: Flame Rift
  - resolve: top
expect:
  result: draw
  players: {alice: {life: 0}, carol: {life: 0}}
