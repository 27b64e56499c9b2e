id: separate-target-words-need-separate-objects
title: The two parts of Agony Warp cannot be aimed at the same creature
why: In these editions no object can be chosen twice for one spell, however its targets are worded.
rules: [409.1c]
editions: {until: 2003}
players:
  alice: {battlefield: [Island, Swamp], hand: [Agony Warp]}
  bob: {battlefield: [Craw Wurm, Serra Angel]}
script:
  - cast: Agony Warp
    targets: [Craw Wurm, Craw Wurm]
    illegal: true
  - cast: Agony Warp
    targets: [Craw Wurm, Serra Angel]
  - resolve: all
expect:
  objects: {Craw Wurm: {pt: 3/4}, Serra Angel: {pt: 4/1}}
