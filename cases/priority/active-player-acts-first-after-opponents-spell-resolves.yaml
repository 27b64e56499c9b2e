id: active-player-acts-first-after-opponents-spell-resolves
title: After the opponent's lone spell resolves, the active player has priority in the same step
why: >-
  Who cast the spell does not matter. An emptied stack does not end the step either, although both players
  have just passed.
rules: [117.3b, 500.2]
editions: {from: 2000}
start: {step: upkeep}
players:
  alice: {}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - pass: alice
  - cast: Shock
    targets: [alice]
  - pass: bob
  - pass: alice
expect:
  stack: []
  step: upkeep
  priority: alice
  players: {alice: {life: 18}}
