id: outlast-taps-for-a-counter-as-a-sorcery
title: Outlast taps the creature for a counter, and only as a sorcery
why: It is refused in the upkeep and allowed in the main phase.
rules: [702.107a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [Disowned Ancestor, 2 Swamp]}
  bob: {}
script:
  - {activate: Disowned Ancestor, illegal: true}
  - advance: main1
  - activate: Disowned Ancestor
  - resolve: all
expect:
  objects: {Disowned Ancestor: {tapped: true, counters: {+1/+1: 1}}}
