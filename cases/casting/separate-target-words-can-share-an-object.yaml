id: separate-target-words-can-share-an-object
title: Both parts of Agony Warp can be aimed at the same creature
why: Each separate targeting phrase is filled independently of the others.
rules: [601.2c]
examples: [601.2c/1]
editions: {from: 2014}
players:
  alice: {battlefield: [Island, Swamp], hand: [Agony Warp]}
  bob: {battlefield: [Craw Wurm]}
script:
  - cast: Agony Warp
    targets: [Craw Wurm, Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {pt: 3/1}}
