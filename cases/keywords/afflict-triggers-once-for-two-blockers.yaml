id: afflict-triggers-once-for-two-blockers
title: Afflict costs the defending player life once, however many block
why: The creature becomes blocked only once.
rules: [702.130a]
editions: {from: 2026}
players:
  alice: {battlefield: [Khenra Eternal]}
  bob: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - attack: [Khenra Eternal]
  - block: {Grizzly Bears: Khenra Eternal, Hill Giant: Khenra Eternal}
  - resolve: all
expect:
  players: {bob: {life: 19}}
