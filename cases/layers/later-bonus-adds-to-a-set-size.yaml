id: later-bonus-adds-to-a-set-size
title: A creature set to 0/2 that then gets +3/+3 is 3/5
why: >-
  The setting effect is not the last word: a bonus is added to its result.
rules: [613.4b, 613.4c]
claims: [layers.modifying]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Giant Growth]
  bob: {battlefield: [Sorceress Queen]}
script:
  - activate: Sorceress Queen
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 3/5}}
