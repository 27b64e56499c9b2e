id: illegal-target-gives-no-information
title: Rabid Bite deals no damage when the biting creature has left
why: >-
  The spell resolves for its other target, but it cannot read the power of an illegal one, not even as last
  known.
rules: [608.2b]
editions: {from: 2019}
players:
  alice: {battlefield: [Hill Giant, 2 Forest], hand: [Rabid Bite]}
  bob: {battlefield: [Craw Wurm, Island], hand: [Unsummon]}
script:
  - cast: Rabid Bite
    targets: [Hill Giant, Craw Wurm]
  - cast: Unsummon
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: hand}, Craw Wurm: {damage: 0}}
