id: zero-life-loses
title: A player at 0 life loses
why: The check before the first priority finds no life left, and the other player wins.
rules: [704.5a, 104.3b, 104.2a, 119.6]
claims: [sbe.life, faq.life, cr704.three-losses]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {}
  bob: {life: 0}
expect:
  result: {winner: alice}
