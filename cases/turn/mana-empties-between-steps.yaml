id: mana-empties-between-steps
title: Mana made in the upkeep is gone in the draw step
why: Pools empty after every step, not only after phases.
rules: [500.5, 703.4q]
editions: {from: 2014}
start: {step: upkeep}
players:
  alice: {battlefield: [Forest]}
  bob: {}
script:
  - activate: Forest
  - pass: alice
  - expect: {players: {alice: {mana: G}}}
  - pass: bob
expect:
  step: draw
  players: {alice: {mana: "", life: 20}}
