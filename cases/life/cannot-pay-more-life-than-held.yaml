id: cannot-pay-more-life-than-held
title: A player cannot pay more life than they have
why: >-
  From 3 life the first payment of 2 leaves too little for a second.
rules: [119.4, 118.3b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Greed, 2 Swamp]
    life: 3
  bob: {}
script:
  - activate: Greed
  - activate: Greed
    illegal: true
  - resolve: all
expect:
  players: {alice: {life: 1, hand: 1}}
