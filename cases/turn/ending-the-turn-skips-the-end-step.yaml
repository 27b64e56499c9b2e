id: ending-the-turn-skips-the-end-step
title: Ending the turn skips the end step and its triggers
why: Ball Lightning is not sacrificed.
rules: [724.1, 724.1e]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain, Ball Lightning, Sundial of the Infinite]}
  bob: {}
script:
  - activate: Sundial of the Infinite
  - advance: upkeep
expect:
  objects: {Ball Lightning: {zone: battlefield}}
  active: bob
