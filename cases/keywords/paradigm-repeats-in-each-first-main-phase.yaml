id: paradigm-repeats-in-each-first-main-phase
title: A spell with paradigm is exiled, and offers one copy in each of its caster's first main phases
why: The Bears get two counters in each of three turns. A copy that resolves sets up no further copy.
rules: [702.192a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Forest, Grizzly Bears], hand: [Germination Practicum]}
  bob: {}
script:
  - cast: Germination Practicum
  - resolve: all
  - expect: {objects: {Germination Practicum: {zone: exile}}}
  - {advance: main1, turn: 2}
  - {resolve: all, choices: [{may: true}]}
  - {advance: main1, turn: 4}
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Grizzly Bears: {counters: {+1/+1: 6}}}
