id: active-player-below-zero-life-loses
title: The active player at -3 life loses before getting priority
why: A total below zero loses just as zero does, and the player whose turn it is gets no chance to act first.
rules: [704.5a, 104.3b]
claims: [sbe.life, faq.life]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {life: -3}
  bob: {}
expect:
  result: {winner: bob}
