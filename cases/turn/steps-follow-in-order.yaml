id: steps-follow-in-order
title: A quiet turn visits each step in order, and the active player has priority first in each
why: >-
  Every phase happens even when nothing is done in it. Two passes on an empty stack move the game on by
  exactly one step.
rules: [500.1, 501.1, 505.1, 505.2, 117.3a, 503.1, 504.2, 505.6, 513.1]
editions: {from: 2014}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {}
script:
  - pass: bob
  - pass: alice
  - expect: {step: upkeep, active: alice, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: draw, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: main1, priority: alice}
  - pass: alice
  - pass: bob
  - expect: {step: begin_combat, priority: alice}
  - advance: end_combat
  - pass: alice
  - pass: bob
  - expect: {step: main2, priority: alice}
  - pass: alice
  - pass: bob
expect:
  step: end
  active: alice
  priority: alice
