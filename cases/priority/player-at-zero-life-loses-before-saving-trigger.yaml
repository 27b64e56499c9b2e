id: player-at-zero-life-loses-before-saving-trigger
title: A player at 0 life loses before a life-gain trigger from the same moment can save them
why: >-
  Earthquake kills Onulet and takes Bob to 0. His loss is a state-based action, and those come before any
  trigger is stacked.
rules: [117.5]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Mountain], hand: [Earthquake]}
  bob: {life: 2, battlefield: [Onulet]}
script:
  - cast: Earthquake
    x: 2
  - resolve: top
expect:
  result: {winner: alice}
  players: {alice: {life: 18}, bob: {life: 0}}
