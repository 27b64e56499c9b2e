id: modular-twice-works-twice
title: Two instances of modular each add counters and each trigger
why: It enters with 1 + 1 counters, and each of the two triggers gives Ornithopter two.
rules: [702.43b]
editions: {from: 2026}
cards:
  - {name: Twin Module, cost: "{0}", type: Artifact Creature - Construct, pt: 0/0, text: "Modular 1, modular 1"}
players:
  alice: {battlefield: [Ornithopter, Mountain], hand: [Twin Module, Shock]}
  bob: {}
script:
  - cast: Twin Module
  - resolve: all
  - {cast: Shock, targets: [Twin Module]}
  - {resolve: all, choices: [{targets: [Ornithopter], times: 2, optional: true}, {may: true, times: 2}]}
expect:
  objects: {Ornithopter: {counters: {+1/+1: 4}}}
