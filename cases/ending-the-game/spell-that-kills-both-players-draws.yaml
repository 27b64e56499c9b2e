id: spell-that-kills-both-players-draws
title: Flame Rift with both players at 4 life or less is a draw
why: Both are out of life at the same check, and it does not matter who cast it or who is lower.
rules: [104.4a]
editions: {from: 2000}
players:
  alice: {life: 4, battlefield: [2 Mountain], hand: [Flame Rift]}
  bob: {life: 1}
script:
  - cast: Flame Rift
  - resolve: top
expect:
  result: draw
  players: {alice: {life: 0}, bob: {life: -3}}
