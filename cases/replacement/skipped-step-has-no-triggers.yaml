id: skipped-step-has-no-triggers
title: Phyrexian Arena does not trigger while Eon Hub skips upkeeps
why: A skipped step is replaced with nothing, so what would happen at its beginning does not.
rules: [614.1b, 614.10, 614.10a]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Eon Hub]}
  bob: {battlefield: [Phyrexian Arena]}
script:
  - advance: main1
expect:
  players: {bob: {life: 20, hand: 1}}
  active: bob
