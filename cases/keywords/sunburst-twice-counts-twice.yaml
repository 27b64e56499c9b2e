id: sunburst-twice-counts-twice
title: Each instance of sunburst adds its own counters
why: Two colours count for both abilities, which makes four counters.
rules: [702.44d]
editions: {from: 2026}
cards: [{name: Twin Prism, cost: "{2}", type: Artifact, text: "Sunburst, sunburst"}]
players:
  alice: {battlefield: [Forest, Island], hand: [Twin Prism]}
  bob: {}
script:
  - cast: Twin Prism
  - resolve: all
expect:
  objects: {Twin Prism: {counters: {charge: 4}}}
