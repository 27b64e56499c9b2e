id: one-counter-above-the-limit-is-removed
title: Rasputin with eight dream counters is left with seven
why: One counter too many is enough for the action.
rules: [704.5r]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Rasputin Dreamweaver, counters: {dream: 8}}]}
  bob: {}
expect:
  objects: {Rasputin Dreamweaver: {counters: {dream: 7}}}
