id: saga-advances-in-first-main-phase-only
title: The active player's Saga gets its lore counter as the first main phase begins
why: >-
  The counter is added without the stack, not in the draw step and not again after combat. The opponent's
  Saga gets none.
rules: [505.4, 703.4f, 107.15a]
editions: {from: 2019}
start: {step: upkeep}
players:
  alice: {battlefield: [{card: History of Benalia, as: mine, counters: {lore: 1}}]}
  bob: {battlefield: [{card: History of Benalia, as: theirs, counters: {lore: 1}}]}
script:
  - advance: draw
  - expect: {objects: {mine: {counters: {lore: 1}}}}
  - advance: main1
  - expect: {stack: [{ability: mine}], objects: {mine: {counters: {lore: 2}}}}
  - advance: main2
expect:
  stack: []
  objects: {mine: {counters: {lore: 2}}, theirs: {counters: {lore: 1}}}
