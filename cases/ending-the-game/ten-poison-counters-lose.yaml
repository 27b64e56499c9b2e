id: ten-poison-counters-lose
title: A player with ten poison counters loses at full life
why: Poison is a way to lose of its own, and ten is enough.
rules: [704.5c, 104.3d, 122.1f]
claims: [sbe.poison, cr704.three-losses]
tags: [position-only]
editions: {from: 2003}
players:
  alice: {}
  bob: {poison: 10}
expect:
  result: {winner: alice}
