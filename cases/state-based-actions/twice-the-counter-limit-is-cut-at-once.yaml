id: twice-the-counter-limit-is-cut-at-once
title: Rasputin with fourteen dream counters is left with seven
why: All that are above the limit are removed in one action.
rules: [704.5r]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Rasputin Dreamweaver, counters: {dream: 14}}]}
  bob: {}
expect:
  objects: {Rasputin Dreamweaver: {counters: {dream: 7}}}
  sba_rounds: [{counter-limit: [Rasputin Dreamweaver]}]
