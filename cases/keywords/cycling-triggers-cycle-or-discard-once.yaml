id: cycling-triggers-cycle-or-discard-once
title: Cycling triggers a "cycle or discard" ability only once
why: The card is both cycled and discarded, but the Adept gets +1/+0 a single time.
rules: [702.29d]
editions: {from: 2026}
players:
  alice: {battlefield: [Flameblade Adept, 2 Plains], hand: [Yoked Plowbeast]}
  bob: {}
script:
  - activate: Yoked Plowbeast
  - resolve: all
expect:
  objects: {Flameblade Adept: {pt: 2/2}}
