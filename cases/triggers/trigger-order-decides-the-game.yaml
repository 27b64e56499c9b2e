id: trigger-order-decides-the-game
title: With both players at 1 life and two lethal triggers, the active player loses
why: Bob's Cutthroat trigger is stacked second and resolves first. The game ends before Alice's can.
rules: [603.3b]
editions: {from: 2000}
players:
  alice: {life: 1, battlefield: [{card: Zulaport Cutthroat, as: alices}, 2 Mountain], hand: [Pyroclasm]}
  bob: {life: 1, battlefield: [{card: Zulaport Cutthroat, as: bobs}]}
script:
  - cast: Pyroclasm
  - resolve: all
expect:
  result: {winner: bob}
  players: {alice: {life: 0}, bob: {life: 2}}
