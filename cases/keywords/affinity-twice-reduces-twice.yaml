id: affinity-twice-reduces-twice
title: Each instance of affinity reduces the cost
why: Two artifacts count for both abilities, so a cost of four comes to nothing.
rules: [702.41b]
editions: {from: 2026}
cards:
  - {name: Double Mite, cost: "{4}", type: Artifact, text: "Affinity for artifacts\nAffinity for artifacts"}
players:
  alice: {battlefield: [2 Ornithopter], hand: [Double Mite]}
  bob: {}
script:
  - cast: Double Mite
  - resolve: all
expect:
  objects: {Double Mite: {zone: battlefield}}
