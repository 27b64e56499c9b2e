id: bushido-twice-triggers-twice
title: A creature that gains a second bushido gets both bonuses
why: The Sensei gives the Retainer another bushido 1, so it is a 3/3 once it is blocked.
rules: [702.45b]
editions: {from: 2026}
players:
  alice: {battlefield: [Devoted Retainer, Sensei Golden-Tail, 2 Plains]}
  bob: {battlefield: [Wall of Wood]}
script:
  - {activate: Sensei Golden-Tail, targets: [Devoted Retainer]}
  - resolve: all
  - attack: [Devoted Retainer]
  - block: {Wall of Wood: Devoted Retainer}
  - resolve: all
expect:
  objects: {Devoted Retainer: {pt: 3/3}}
