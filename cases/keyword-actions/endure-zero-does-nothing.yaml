id: endure-zero-does-nothing
title: Enduring 0 creates no token
why: >-
  The Anthem would keep a 0/0 Spirit alive, but none is made. With X as 2 Alice takes the counters.
rules: [701.63a, 701.63b]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Krumar Initiate, as: first}, {card: Krumar Initiate, as: second}, Glorious Anthem, 4 Swamp]}
  bob: {}
script:
  - {activate: first, x: 0}
  - resolve: all
    choices: [{may: false, optional: true}]
  - {activate: second, x: 2}
  - resolve: all
    choices: [{may: true}]
expect:
  objects: {second: {counters: {+1/+1: 2}}}
  count: [{zone: battlefield, token: true, is: 0}]
  players: {alice: {life: 18}}
