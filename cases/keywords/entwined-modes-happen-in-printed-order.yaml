id: entwined-modes-happen-in-printed-order
title: An entwined spell follows its modes in the printed order
why: Five cards are drawn first, so the Demon that the second mode sizes by the hand is a 5/5.
rules: [702.42b]
editions: {from: 2026}
players:
  alice: {battlefield: [9 Swamp], hand: [Promise of Power]}
  bob: {}
script:
  - {cast: Promise of Power, costs: [entwine], modes: [1, 2]}
  - resolve: all
expect:
  players: {alice: {life: 15, hand: 5}}
  objects: {Demon: {pt: 5/5}}
