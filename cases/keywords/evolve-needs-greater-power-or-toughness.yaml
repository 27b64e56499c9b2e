id: evolve-needs-greater-power-or-toughness
title: Evolve triggers for a newcomer that is greater in either number, and not for an equal
why: Ornithopter's toughness of 2 is above the Raptor's 1. Memnite is then no greater than the 1/2 Raptor.
rules: [702.100a]
editions: {from: 2026}
players:
  alice: {battlefield: [Cloudfin Raptor], hand: [Ornithopter, Memnite]}
  bob: {}
script:
  - cast: Ornithopter
  - resolve: all
  - cast: Memnite
  - resolve: top
expect:
  stack: 0
  objects: {Cloudfin Raptor: {counters: {+1/+1: 1}}}
