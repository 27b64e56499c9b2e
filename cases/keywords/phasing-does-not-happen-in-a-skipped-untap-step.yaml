id: phasing-does-not-happen-in-a-skipped-untap-step
title: Nothing phases out when the untap step is skipped
why: Stasis makes Alice skip her untap step, so the Breezekeeper stays.
rules: [702.26m]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Breezekeeper]}
  bob: {battlefield: [Stasis]}
script:
  - {advance: upkeep, turn: 1}
expect:
  objects: {Breezekeeper: {phased_out: false}}
