id: second-cleanup-ends-effects-made-in-the-first
title: A pump and damage from a cleanup step are cleared by another cleanup step
why: Once players have had priority there, the step is repeated before the turn can end.
rules: [514.3a]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Hill Giant, Forest], hand: [Giant Growth, 6 Island, Grizzly Bears]}
  bob: {battlefield: [Megrim, Mountain], hand: [Shock]}
script:
  - advance: cleanup
    choices: [{pick: [Grizzly Bears]}]
  - cast: Giant Growth
    targets: [Hill Giant]
  - cast: Shock
    targets: [Hill Giant]
  - resolve: all
  - expect: {step: cleanup, objects: {Hill Giant: {pt: 6/6, damage: 2}}, players: {alice: {life: 18}}}
  - pass: alice
  - pass: bob
expect:
  step: upkeep
  active: bob
  objects: {Hill Giant: {pt: 3/3, damage: 0}}
