id: targets-are-given-for-each-word-target
title: Agony Warp does each of its halves to the target chosen for that half
why: A target is chosen for each word "target", and the spell keeps them apart.
rules: [601.2c]
editions: {from: 2014}
players:
  alice: {battlefield: [Island, Swamp], hand: [Agony Warp]}
  bob: {battlefield: [Craw Wurm, Giant Spider]}
script:
  - {cast: Agony Warp, targets: [[Craw Wurm], [Giant Spider]]}
  - resolve: top
expect:
  objects: {Craw Wurm: {pt: 3/4}, Giant Spider: {pt: 2/1}}
