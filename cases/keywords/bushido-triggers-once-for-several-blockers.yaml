id: bushido-triggers-once-for-several-blockers
title: Bushido gives its bonus once, however many creatures block
why: The Retainer becomes blocked one time, so it is a 2/2 against two blockers.
rules: [702.45a]
editions: {from: 2026}
players:
  alice: {battlefield: [Devoted Retainer]}
  bob: {battlefield: [Wall of Wood, Ornithopter]}
script:
  - attack: [Devoted Retainer]
  - block: {Wall of Wood: Devoted Retainer, Ornithopter: Devoted Retainer}
  - resolve: all
expect:
  objects: {Devoted Retainer: {pt: 2/2}}
