id: creature-sacrificed-as-cost-misses-the-cast
title: A creature sacrificed to pay for a spell does not see that spell being cast
why: The spell counts as cast only after its costs are paid, and Guttersnipe is gone by then.
rules: [601.2i]
editions: {from: 2003}
players:
  alice: {battlefield: [Guttersnipe, 2 Swamp], hand: [Altar's Reap]}
  bob: {}
script:
  - cast: Altar's Reap
expect:
  stack: [Altar's Reap]
  objects: {Guttersnipe: {zone: graveyard}}
