id: gaining-zero-is-not-replaced
title: A gain of no life is not increased
why: >-
  With X of 0 there is no gain for the Angel to add to.
rules: [119.10]
editions: {from: 2026}
players:
  alice:
    battlefield: [Angel of Vitality, Forest]
    hand: [Stream of Life]
  bob: {}
script:
  - cast: Stream of Life
    targets: [alice]
    x: 0
  - resolve: all
expect:
  objects: {Stream of Life: {zone: graveyard}}
  players: {alice: {life: 20}}
