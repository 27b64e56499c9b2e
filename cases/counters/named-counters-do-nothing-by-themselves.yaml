id: named-counters-do-nothing-by-themselves
title: Charge counters and ten poison counters on a creature change nothing
why: >-
  A counter matters only through a rule or ability that refers to it, and the poison rule is about players.
  Counters are not permanents either.
rules: [122.1, 704.5c]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Grizzly Bears, counters: {charge: 2, poison: 10}}]}
  bob: {}
expect:
  objects: {Grizzly Bears: {pt: 2/2, counters: {charge: 2, poison: 10}}}
  players: {alice: {battlefield: 1, poison: 0}}
  result: ongoing
