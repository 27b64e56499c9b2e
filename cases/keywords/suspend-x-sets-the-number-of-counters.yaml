id: suspend-x-sets-the-number-of-counters
title: Suspend X gives as many time counters as were paid for
why: X cannot be 0. With X as 2 the card gets two counters, and the loss of one makes a Soldier.
rules: [702.62a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Benalish Commander]}
  bob: {}
script:
  - {special: suspend, card: Benalish Commander, x: 0, illegal: true}
  - {special: suspend, card: Benalish Commander, x: 2}
  - {advance: draw, turn: 2}
expect:
  objects: {Benalish Commander: {zone: exile, counters: {time: 1}}}
  count: [{name: Soldier, zone: battlefield, is: 1}]
