id: monarch-draws-at-their-end-step
title: The monarch draws a card at their own end step
why: Palace Sentinels crowns Alice. Bob's end step gives nobody a card.
rules: [725.1, 725.2]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Palace Sentinels]}
  bob: {}
script:
  - cast: Palace Sentinels
  - resolve: all
  - advance: end
  - expect: {stack: 1, players: {alice: {hand: 0}}}
  - {advance: end, turn: 1}
expect:
  stack: 0
  players: {alice: {hand: 1, designations: {monarch: true}}}
