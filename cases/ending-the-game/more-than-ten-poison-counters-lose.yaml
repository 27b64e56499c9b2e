id: more-than-ten-poison-counters-lose
title: A player with thirteen poison counters loses, however much life they have
why: Ten is a threshold and need not be hit exactly. Extra life does not raise it.
rules: [704.5c, 104.3d]
claims: [sbe.poison]
tags: [position-only]
editions: {from: 2003}
players:
  alice: {life: 40, poison: 13}
  bob: {}
expect:
  result: {winner: bob}
