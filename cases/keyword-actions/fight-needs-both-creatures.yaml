id: fight-needs-both-creatures
title: A creature whose rival has left does not fight
why: >-
  The Giant is back in Alice's hand. It deals no damage by its last known power.
rules: [701.14b]
editions: {from: 2026}
players:
  alice: {battlefield: [Hill Giant, Forest], hand: [Prey Upon]}
  bob: {battlefield: [Craw Wurm, Island], hand: [Unsummon]}
script:
  - {cast: Prey Upon, targets: [Hill Giant, Craw Wurm]}
  - {cast: Unsummon, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: hand}, Craw Wurm: {damage: 0}}
