id: graft-twice-moves-two-counters
title: Two instances of graft each add counters and each trigger
why: It enters with 1 + 2 counters, and each trigger moves one to Ornithopter.
rules: [702.58b]
editions: {from: 2026}
cards: [{name: Twin Scion, cost: "{0}", type: Creature - Mutant, pt: 0/0, text: "Graft 1, graft 2"}]
players:
  alice: {hand: [Twin Scion, Ornithopter]}
  bob: {}
script:
  - cast: Twin Scion
  - resolve: all
  - cast: Ornithopter
  - {resolve: all, choices: [{may: true, times: 2}]}
expect:
  objects: {Twin Scion: {counters: {+1/+1: 1}}, Ornithopter: {counters: {+1/+1: 2}}}
