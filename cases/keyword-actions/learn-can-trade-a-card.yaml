id: learn-can-trade-a-card
title: Learning may discard a card to draw one
why: >-
  Alice discards her Shock and draws. Having done so, she gets no Lesson.
rules: [701.48a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Swamp], hand: [Cram Session, Shock], library: [Island]}
  bob: {}
script:
  - cast: Cram Session
  - resolve: all
    choices: [{may: true}, {pick: [Shock], optional: true}]
expect:
  players: {alice: {life: 24, hand: [Island]}}
