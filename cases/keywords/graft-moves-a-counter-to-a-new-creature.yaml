id: graft-moves-a-counter-to-a-new-creature
title: Graft moves one of its counters onto a creature that enters
why: The Initiate enters with one counter, gives it to Ornithopter, and dies as a 0/0.
rules: [702.58a]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest], hand: [Simic Initiate, Ornithopter]}
  bob: {}
script:
  - cast: Simic Initiate
  - resolve: all
  - expect: {objects: {Simic Initiate: {counters: {+1/+1: 1}}}}
  - cast: Ornithopter
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Simic Initiate: {zone: graveyard}, Ornithopter: {counters: {+1/+1: 1}}}
