id: zero-life-can-always-be-paid
title: Toxic Deluge can be cast for no life under Platinum Emperion
why: >-
  The life total cannot change, which bars paying 1 and not paying 0.
rules: [119.4b]
editions: {from: 2026}
players:
  alice:
    battlefield: [Platinum Emperion, 3 Swamp]
    hand: [Toxic Deluge]
  bob: {}
script:
  - cast: Toxic Deluge
    x: 1
    illegal: true
  - cast: Toxic Deluge
    x: 0
  - resolve: all
expect:
  objects: {Toxic Deluge: {zone: graveyard}}
