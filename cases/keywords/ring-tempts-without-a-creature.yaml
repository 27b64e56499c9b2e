id: ring-tempts-without-a-creature
title: The Ring tempts a player who has no creature to choose
why: The temptation counts all the same.
rules: [701.54d]
editions: {from: 2026}
players:
  alice: {battlefield: [Island], hand: [Birthday Escape]}
  bob: {}
script:
  - cast: Birthday Escape
  - resolve: all
expect:
  players: {alice: {designations: {ring: 1}}}
