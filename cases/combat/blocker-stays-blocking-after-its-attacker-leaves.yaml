id: blocker-stays-blocking-after-its-attacker-leaves
title: A blocker is still a blocking creature after its attacker has left the battlefield
why: It stays one until it is removed from combat itself, or combat ends.
rules: [509.1g]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Island], hand: [Unsummon]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Hill Giant]
  - block: {Craw Wurm: Hill Giant}
  - {cast: Unsummon, targets: [Hill Giant]}
  - resolve: top
expect:
  objects: {Hill Giant: {zone: hand}, Craw Wurm: {blocking: true}}
