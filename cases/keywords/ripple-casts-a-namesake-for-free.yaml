id: ripple-casts-a-namesake-for-free
title: Ripple casts a revealed card of the same name and puts the rest on the bottom
why: >-
  The second Sentinels are among the top four and are cast for free. Their own ripple is declined, so the
  Swamp is now on top.
rules: [702.60a]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains]
    hand: [{card: Surging Sentinels, as: first}]
    library: [Forest, Surging Sentinels, 2 Forest, Swamp]
  bob: {}
script:
  - cast: first
  - resolve: top
    choices:
      - may: true
      - {may: true, optional: true}
      - {pick: [{name: Surging Sentinels, zone: library}], optional: true}
  - {resolve: all, choices: [{may: false}]}
expect:
  count: [{name: Surging Sentinels, zone: battlefield, is: 2}]
  players: {alice: {library: 4, library_top: [Swamp]}}
