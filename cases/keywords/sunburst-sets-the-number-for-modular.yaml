id: sunburst-sets-the-number-for-modular
title: Modular with sunburst enters with a counter for each colour and passes them on
why: Two colours pay for the Wanderer, so it has two counters to leave to Ornithopter.
rules: [702.44c]
examples: [702.44c/1]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Forest, 3 Island, Ornithopter], hand: [Arcbound Wanderer]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Arcbound Wanderer
  - resolve: all
  - {cast: Shock, targets: [Arcbound Wanderer]}
  - {resolve: all, choices: [{targets: [Ornithopter], optional: true}, {may: true}]}
expect:
  objects: {Arcbound Wanderer: {zone: graveyard}, Ornithopter: {counters: {+1/+1: 2}}}
