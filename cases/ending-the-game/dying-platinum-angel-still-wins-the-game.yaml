id: dying-platinum-angel-still-wins-the-game
title: With both players at 0 life, the one whose Platinum Angel is dying wins
why: >-
  The Angel still protects its controller in the round in which it dies. The opponent loses in that round,
  and there is no second one.
rules: [704.3, 104.1, 104.2a]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {life: 0}
  bob: {life: 0, battlefield: [{card: Platinum Angel, damage: 4}]}
expect:
  result: {winner: bob}
