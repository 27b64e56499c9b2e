id: skipped-draw-step-has-no-priority-or-triggers
title: A skipped draw step gives no card, no trigger and no priority
why: The game goes from the upkeep to the main phase as if the step were not there.
rules: [500.11]
editions: {from: 2000}
start: {step: upkeep}
players:
  alice: {battlefield: [Yawgmoth's Bargain, Howling Mine]}
  bob: {}
script:
  - pass: alice
  - pass: bob
expect:
  step: main1
  stack: []
  players: {alice: {hand: 0}}
