id: sunburst-counts-colors-and-not-mana
title: Sunburst gives a creature a counter for each colour spent
why: Five mana of three colours and some colourless pay for the Manta, which gets three +1/+1 counters.
rules: [702.44a, 702.44b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest, Island, Mountain, Wastes], hand: [Skyreach Manta]}
  bob: {}
script:
  - cast: Skyreach Manta
  - resolve: all
expect:
  objects: {Skyreach Manta: {counters: {+1/+1: 3}}}
