id: power-up-is-used-once-and-later-at-full-cost
title: Power-up has its full cost in a later turn, and can never be activated again
why: The creature did not enter this turn, so nothing is taken off. The limit is not one for each turn.
rules: [702.193a]
editions: {from: 2026-11}
players:
  alice: {battlefield: [Serpent Specialist, 8 Forest]}
  bob: {}
script:
  - {activate: Serpent Specialist, pay: [3 Forest], illegal: true}
  - {activate: Serpent Specialist, pay: [4 Forest]}
  - resolve: all
  - {activate: Serpent Specialist, illegal: true}
  - {advance: upkeep, turn: 1}
  - {activate: Serpent Specialist, illegal: true}
expect:
  objects: {Serpent Specialist: {counters: {+1/+1: 2}}}
